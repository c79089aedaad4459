import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  filled,
  ONE_PAGE,
  ORDINARY,
  ORDINARY_ANSWERS,
  PHONE,
  PREFILLED,
  SQL,
  storeAnswers,
  VARIED,
} from "../../support/applying.ts";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";
import type { Sandbox } from "../../support/sandbox.ts";
import { application } from "./applying.setup.ts";

const labelsOf = ({ questions }: { questions: { label: string }[] }) => questions.map(({ label }) => label);

test("every kind of field gets the answer to its very question, or stays empty, or is asked for", async () => {
  const box = await sandbox();
  const german = "What is your level of proficiency in German?";
  const sure = {
    [PHONE]: "5550100",
    "Phone country code": "United States (+1)",
    "Why do you want to work here?": "Two reasons.\n\nThe second is {{name}} 🚲",
    "Are you legally authorized to work in the United States?": "No",
    "Are you legally authorized to work in Canada?": "Yes",
    "I agree to the processing of my data for this application": "Yes",
  };
  const tools = "Which of these tools have you used?";
  await storeAnswers(box, { ...sure, [SQL]: "7", [german]: "Yes", "city *": "Portland", [tools]: "blender; Figma" });
  const cv = box.file("My CV.pdf", "%PDF-1.4 invented");
  const stopped = await box.send("jobs", "apply", VARIED, "--cv", cv, "--follow");
  expect(stopped).toMatchObject({ status: 1, confirmations: 1, json: { error: { code: "NEEDS_INPUT" } } });
  const figma = "How many years of work experience do you have with Figma?";
  expect(labelsOf(stopped.json)).toEqual([figma, german, "City", "How did you hear of us?"]);
  expect(stopped.json.questions[1]).toMatchObject({ kind: "select", required: true, options: { length: 4 } });
  expect(await application(box, VARIED)).toMatchObject({ state: "NEEDS_USER_INPUT", readyToSubmit: false });

  const rest = {
    [figma]: "07",
    [german]: "Professional",
    City: "Portland, Oregon, United States",
    "How did you hear of us?": "A friend",
  };
  await storeAnswers(box, rest);
  expect((await box.send("jobs", "apply", VARIED, "--cv", cv, "--follow")).json.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([
    {
      kind: "application",
      to: VARIED,
      answers: { ...PREFILLED, ...sure, ...rest, [tools]: "Figma, Blender" },
      cv: "My CV.pdf",
      cvSha256: createHash("sha256").update("%PDF-1.4 invented").digest("hex"),
      follow: true,
    },
  ]);
});

test("the site's inline error comes back as an open question", async () => {
  const box = await sandbox();
  await storeAnswers(box, { ...ORDINARY_ANSWERS, [SQL]: "700" });
  const { json } = await box.send("jobs", "apply", ORDINARY);
  expect(json.questions).toMatchObject([{ label: SQL, problem: expect.stringMatching(/number/) }]);
  expect(box.ledger()).toEqual([]);
});

test.for([
  ["a question is added", (box: Sandbox) => box.site.set({ extraQuestion: true })],
  ["a prefilled answer differs", (box: Sandbox) => box.site.set({ changedPrefill: true })],
  ["the CV's content differs", (box: Sandbox) => box.file("cv.pdf", "%PDF-1.4 second")],
] as const)("the submit is refused if, after approval, %s", async ([, change]) => {
  const box = await sandbox();
  const submit = await filled(box, ONE_PAGE, "--cv", box.file("cv.pdf", "%PDF-1.4 first"));
  expect(await application(box, ONE_PAGE)).toMatchObject({ state: "READY_TO_SUBMIT", readyToSubmit: true });
  await box.send("confirm", submit, "--later");
  change(box);
  expect((await box.run("actions", "execute", submit)).json).toMatchObject({
    status: "FAILED",
    error: { code: "PLAN_CHANGED" },
  });
  expect(box.ledger()).toEqual([]);
});

test("a pop-up that says sent is no evidence: the application is uncertain until it is resolved", async () => {
  const box = await sandbox({ dropWrites: true }, IMPATIENT);
  const { status, json } = await box.send("jobs", "apply", ONE_PAGE);
  expect([status, json.status]).toEqual([5, "OUTCOME_UNKNOWN"]);
  expect((await application(box, ONE_PAGE)).state).toBe("SUBMISSION_UNCERTAIN");
  expect((await box.run("jobs", "apply", ONE_PAGE)).json.error.code).toBe("BLOCKED_BY_UNKNOWN");
  expect((await box.run("applications", "abandon", ONE_PAGE)).json.error.code).toBe("WRONG_STATE");
  await box.send("actions", "resolve", json.actionId, "failed");
  expect((await application(box, ONE_PAGE)).state).toBe("FAILED");
});

test("an external, a closed and an applied job, and the day's limit, are each named before any confirmation", async () => {
  const box = await sandbox({}, IMPATIENT);
  expect((await box.run("jobs", "apply", "4000000002")).json).toMatchObject({
    error: { code: "EXTERNAL_APPLICATION" },
    applyUrl: expect.stringMatching(/^https:\/\/(?!www\.linkedin)/),
  });
  expect((await box.run("jobs", "apply", "4000000003")).json.error.code).toBe("JOB_CLOSED");
  expect((await box.run("jobs", "apply", "4000000023")).json.status).toBe("ALREADY_DONE");
  const { actionId } = (await box.run("jobs", "apply", ORDINARY)).json;
  await box.run("applications", "abandon", ORDINARY);
  expect((await box.run("actions", "show", actionId)).json.status).toBe("CANCELLED");
  expect((await box.run("applications", "list")).json.applications.map(({ state }) => state)).toEqual([
    "ABANDONED",
    "SUBMITTED",
    "EXTERNAL",
  ]);
  box.site.set({ applyLimit: true });
  expect(await box.run("jobs", "apply", ORDINARY)).toMatchObject({
    status: 6,
    json: { error: { code: "RATE_LIMITED" } },
  });
  expect((await box.run("profile")).json.error.code).toBe("PAUSED");
  expect(box.ledger()).toEqual([]);
});
