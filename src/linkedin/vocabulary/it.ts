import type { Vocabulary } from "./meanings.ts";

export const it: Vocabulary = {
  language: "it",
  easyApply: ["Candidatura semplice"],
  remote: ["Da remoto"],
  hybrid: ["Ibrido", "Ibrida"],
  onSite: ["In sede"],
  connect: ["Collegati", "Invita {name} a collegarsi"],
  more: ["Altro"],
  pending: ["In sospeso"],
  addNote: ["Aggiungi una nota"],
  sendWithoutNote: ["Invia senza nota"],
  send: ["Invia", "Invia invito"],
  message: ["Messaggio"],
  otherAct: ["Segui*", "Non seguire*", "Ignora*", "Chiudi*", "Annulla*", "Rimuovi*", "Segnala*"],
  next: ["Avanti"],
  workType: ["Da remoto", "Ibrido", "Ibrida", "In sede"],
  contactInfo: ["Informazioni di contatto"],
  about: ["Informazioni"],
  experience: ["Esperienza"],
  education: ["Formazione"],
  skills: ["Competenze", "Competenze (*)"],
};
