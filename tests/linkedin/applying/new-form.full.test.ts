import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { filled, ORDINARY, ORDINARY_ANSWERS, PHONE, PREFILLED, storeAnswers, VARIED } from "../../support/applying.ts";
import { sandbox } from "../../support/fixtures.ts";
import { connectMcp } from "../../support/mcp.ts";

const VISA = "Will you need a visa to work here?";
const HISTORY = "Analyst at Fernway, 2019 to 2024";

const previewIn = (screen: string) => screen.slice(screen.indexOf("Application, to confirm")).replace(/\s+/g, " ");

test.for(["plain", "framed"] as const)(
  "in the %s new form, the preview has the site's Yes and the work history, and that is what is sent",
  async (newApplyForm) => {
    const box = await sandbox({ newApplyForm, prefilledVisa: true, workHistory: HISTORY, slowMs: 400 });
    await storeAnswers(box, ORDINARY_ANSWERS);
    const { json, screen } = await box.send("jobs", "apply", ORDINARY, "--cv-name", "Sam-Okafor-CV-2024.pdf");
    expect([json.error, json.status]).toEqual([undefined, "COMPLETED"]);
    const answers = { ...PREFILLED, ...ORDINARY_ANSWERS, [VISA]: "Yes" };
    expect(box.ledger()).toEqual([
      { kind: "application", to: ORDINARY, answers, cv: "Sam-Okafor-CV-2024.pdf", follow: false },
    ]);
    expect(previewIn(screen)).toContain(`${VISA} (filled in by the site) │ Yes`);
    expect(previewIn(screen)).toContain(`│ Work experience │ ${HISTORY}`);
    const { application } = (await box.run("applications", "show", ORDINARY)).json;
    expect(application.alsoShown).toEqual(["Work experience", HISTORY]);
  },
);

test("every kind of field in the new form gets its answer, and one that does not fit is asked for or named", async () => {
  const box = await sandbox({ newApplyForm: "framed", prefilledVisa: true, safetyReminder: true });
  const source = "How did you hear of us?";
  const answers = {
    [PHONE]: "5550100",
    [VISA]: "No",
    "How many years of work experience do you have with Figma?": "7",
    "What is your level of proficiency in German?": "None",
    City: "Porto, Portugal",
    [source]: "A friend",
    "Why do you want to work here?": "The maps",
    "Which of these tools have you used?": "Figma, Blender",
    "Are you legally authorized to work in the United States?": "No",
    "Are you legally authorized to work in Canada?": "Yes",
    "I agree to the processing of my data for this application": "Yes",
  };
  const cv = box.file("cv.pdf", "%PDF-1.4 invented");
  await storeAnswers(box, { ...answers, [source]: "From a friend of a friend", Ethnicity: "Rather not" });
  expect((await box.send("jobs", "apply", VARIED, "--cv", cv)).json.questions).toMatchObject([
    { label: source, problem: "Your answer has 25 characters, and it takes 20." },
  ]);
  await storeAnswers(box, answers);
  const { screen } = await box.send("jobs", "apply", VARIED, "--cv", cv);
  const cvSha256 = createHash("sha256").update("%PDF-1.4 invented").digest("hex");
  expect(box.ledger()).toEqual([
    { kind: "application", to: VARIED, answers: { ...PREFILLED, ...answers }, cv: "cv.pdf", cvSha256, follow: false },
  ]);
  expect(previewIn(screen)).toContain("Ethnicity (left empty, without your stored answer.");
});

test("the submit is refused if the work history changes after approval", async () => {
  const box = await sandbox({ workHistory: HISTORY });
  await storeAnswers(box, ORDINARY_ANSWERS);
  const submit = await filled(box, ORDINARY);
  await box.send("confirm", submit, "--later");
  box.site.set({ workHistory: "Director at Fernway" });
  expect((await box.run("actions", "execute", submit)).json.error.code).toBe("PLAN_CHANGED");
  expect(box.ledger()).toEqual([]);
});

test("a CV over the size that the form states is not uploaded", async () => {
  const box = await sandbox({ newApplyForm: "plain" });
  await storeAnswers(box, ORDINARY_ANSWERS);
  const { json } = await box.send("jobs", "apply", ORDINARY, "--cv", box.file("cv.pdf", "%PDF".padEnd(3_000_000)));
  expect(json.questions).toMatchObject([{ kind: "file", problem: expect.stringContaining("at most 2 MB") }]);
  expect(JSON.stringify(box.site.requests)).not.toContain("/ambry");
});

test("an assistant can name a cover letter, which the preview then shows", async () => {
  const box = await sandbox({ newApplyForm: "plain" });
  const { call } = await connectMcp(box);
  const { action } = await call("prepare_application", { url: ORDINARY, coverLetter: box.file("dear.pdf", "%PDF") });
  expect(action.preview).toMatch(/Letter.*dear\.pdf, 4 bytes/s);
});
