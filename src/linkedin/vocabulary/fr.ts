import type { Vocabulary } from "./types.ts";

export const fr: Vocabulary = {
  language: "fr",
  connect: ["Se connecter", "Inviter {name} à rejoindre votre réseau"],
  more: ["Plus"],
  message: ["Envoyer un message"],
  pending: ["En attente"],
  accept: ["Accepter"],
  addNote: ["Ajouter une note"],
  sendWithoutNote: ["Envoyer sans note"],
  send: ["Envoyer"],
  otherAct: ["Suivre*", "Ne plus suivre*", "Ignorer*", "Fermer*", "Annuler*", "Supprimer*", "Retirer*", "Signaler*"],
  next: ["Suivant"],
  anonymous: ["Utilisateur LinkedIn"],
  noResults: ["Aucun résultat*", "Aucune offre*"],
  easyApply: ["Candidature simplifiée"],
  jobClosed: ["*candidatures ne sont plus acceptées*"],
  applied: ["Candidature envoyée*"],
  and: ["et"],
  edited: ["(modifié)"],
};
