import { describe, expect, test } from "vitest";
import { storeAnswers } from "../../support/applying.ts";
import { capturedForms, FORM_JOB, jobAround } from "../../support/pages/captured-forms.ts";
import { sandboxOfRoutes } from "../../support/pages/own-pages.ts";

const cases = capturedForms().flatMap(({ id, html, cases }) =>
  Object.entries(cases).map(([name, { test: given, expected }]) => ({ id, name, html, given, expected })),
);

describe.skipIf(cases.length === 0)("real application forms", () => {
  test.for(cases)("$id: $name", async ({ html, given, expected }) => {
    const sent: unknown[] = [];
    const box = await sandboxOfRoutes({
      "/submit": (body) => String(sent.push(JSON.parse(body))),
      [`/jobs/view/${FORM_JOB}/`]: () => jobAround(html, { ...given, isApplied: sent.length > 0 }),
    });
    const resolved = (value) => (value.match instanceof Function ? value : new RegExp(value.match).exec(html)?.[0]);
    const flags = (given.args ?? []).map(resolved);
    if (flags[0] === "--cv") flags[1] = box.file(flags[1], "%PDF-1.4");
    const apply = () => box.send("jobs", "apply", FORM_JOB, ...flags);

    const questions = expected.questions?.map(({ kind, ...rest }) => ({
      ...rest,
      kind: expect.stringMatching(`^(${kind})$`),
    }));
    const asked = questions && (await apply()).json.questions;
    expect({ asked, sent }).toMatchObject({ asked: questions, sent: [] });
    const answers = Object.entries(given.answers ?? {}).map(([question, answer]) => [question, resolved(answer)]);
    if (answers.length > 0) await storeAnswers(box, Object.fromEntries(answers));
    const { json, screen } = await apply();
    expect([json.error, json.status]).toEqual([undefined, "COMPLETED"]);
    expect(sent).toEqual([expected.held]);
    const preview = screen.slice(screen.indexOf("Application, to confirm")).replace(/\s+/g, " ");
    for (const [question, answer] of Object.entries(expected.shown ?? {}))
      expect(preview).toContain(`${question} (filled in by the site) │ ${String(answer)}`);
  });
});
