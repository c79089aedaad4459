import type { Vocabulary } from "./types.ts";

export const de: Vocabulary = {
  language: "de",
  connect: ["Vernetzen", "{name} als Kontakt einladen"],
  more: ["Mehr"],
  message: ["Nachricht"],
  pending: ["Ausstehend"],
  accept: ["Annehmen"],
  addNote: ["Nachricht hinzufügen"],
  sendWithoutNote: ["Ohne Notiz senden"],
  send: ["Senden"],
  otherAct: ["Folgen", "* folgen", "Ignorieren", "Verwerfen", "Schließen", "Abbrechen", "* entfernen", "Melden*"],
  next: ["Weiter"],
  anonymous: ["LinkedIn Mitglied"],
  noResults: ["Keine Ergebnisse*", "Keine passenden*"],
  searchLimit: ["*monatliche Limit für *suchen erreicht*"],
  easyApply: ["Einfach bewerben"],
  jobClosed: ["*keine Bewerbungen mehr*"],
  and: ["und"],
  edited: ["(bearbeitet)"],
  onSite: ["Vor Ort"],
};
