import type { Vocabulary } from "./types.ts";

/** Only the words of a list of jobs. */
export const it: Vocabulary = {
  language: "it",
  easyApply: ["Candidatura semplice"],
  remote: ["Da remoto"],
  hybrid: ["Ibrido", "Ibrida"],
  onSite: ["In sede"],
};
