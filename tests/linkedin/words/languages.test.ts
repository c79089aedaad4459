import { expect, test } from "vitest";
import { says, type Term, VOCABULARIES } from "../../../src/linkedin/vocabulary/index.ts";

test("no shipped label both goes on to a form's next step and submits it, or both opens a note and sends", () => {
  const labelsOf = (term: Term) => VOCABULARIES.flatMap((words) => words[term] ?? []);
  expect(labelsOf("nextStep").filter((label) => says("submit", label))).toEqual([]);
  const opening = [...labelsOf("more"), ...labelsOf("addNote")];
  const acting = ["send", "sendWithoutNote", "connect", "accept", "pending", "otherAct"] as const;
  expect(opening.filter((label) => acting.some((term) => says(term, label)))).toEqual([]);
});
