import { expect, test } from "vitest";
import { belongsToJob } from "../../../src/records/applications/job-answers.ts";
import { SQL } from "../../support/applying.ts";

test.for([
  ["Why do you want to work here?", "The product", true],
  ["What draws you to this role?", "The work", true],
  ["Por que tem interesse nesta vaga?", "O produto", true],
  ["Have you used Orchard & Vale's products?", "No", true],
  ["Anything else?", "I admire orchard and vale.", true],
  ["Anything else?", "I own an orchard.", false],
  ["Are you authorized to work in the US?", "Yes", false],
  [SQL, "7", false],
] as const)("%s, answered %s, belongs to one job: %s", ([question, answer, belongs]) => {
  expect(belongsToJob({ question, answer }, { kind: "text" }, "Orchard & Vale Ltd")).toBe(belongs);
});
