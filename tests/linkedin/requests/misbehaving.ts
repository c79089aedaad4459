import { expect, test } from "vitest";
import type { Switches } from "../../../fixtures/practice-site/server.ts";
import { JOBS, type Run } from "../../drift/jobs.ts";
import { ORDINARY_ANSWERS, storeAnswers } from "../../support/applying.ts";
import { IMPATIENT, sandbox } from "../../support/fixtures.ts";

type Form = "classic" | "new";
type Case = readonly [Switches["misbehaves"], name: string, Form];

export const TEXT = "Hello! Shall we talk on Thursday?";
const RUNS: Record<string, Run> = {
  ...Object.fromEntries(JOBS.map(({ name, runs }) => [name, runs[0]])),
  "message in a conversation": {
    args: ["message", "nora-quist", TEXT],
    write: { kind: "message", to: "nora-quist", text: TEXT },
  },
};

export async function confirmed(name: string, switches: Switches) {
  const box = await sandbox(switches, IMPATIENT);
  const { args, write } = RUNS[name] as Run;
  if (write?.answers) await storeAnswers(box, ORDINARY_ANSWERS);
  return { box, write, ...(await box.send(...args)) };
}

const inForm = (requestForm: Form, ...names: string[]) => names.map((name) => [name, requestForm] as const);
const inBoth = (...names: string[]) => [...inForm("classic", ...names), ...inForm("new", ...names)];
const MESSAGES = inForm("classic", "message", "message in a conversation", "reply");

/** A classic answer to an invitation names nobody, so `other-subject` cannot be told there. */
const CONTRADICTIONS = Object.entries({
  "other-subject": [
    ...inBoth("connect", "apply", "comment"),
    ...MESSAGES,
    ...inForm("new", "accept", "ignore", "withdraw"),
    ...inForm("classic", "save"),
  ],
  "cuts-text": [
    ...inBoth("comment", "publish", "headline", "about"),
    ...inForm("classic", "connect-with-note", "message", "reply"),
  ],
  "drops-note": inBoth("connect-with-note"),
  "accept-ignores": inBoth("accept", "ignore"),
  "next-submits": inBoth("apply"),
  "also-follows": inBoth("apply"),
  "other-audience": inBoth("publish"),
}).flatMap(([misbehaves, cases]) =>
  cases.map(([name, form]) => [misbehaves as Switches["misbehaves"], name, form] as const),
);

const KINDS = ["connect", "accept", "ignore", "withdraw", "comment", "publish", "headline", "about"];
const EXTRAS = [
  ...[...inForm("classic", ...KINDS, "save", "unsave", "apply", "message", "reply"), ...inForm("new", "apply")].map(
    (each) => ["sends-twice", ...each] as const,
  ),
  ...inForm("new", ...KINDS).map((each, at) => [at % 2 ? "also-reacts" : "also-follows", ...each] as const),
  ["also-follows", "connect-with-note", "classic"] as const,
];

/**
 * Declares the tests of these cases. Either the first case of each misbehaviour, or all the others.
 * forms.test.ts reads the other forms without a browser.
 */
export function testMisbehaviours(firstOfEachKind: boolean) {
  const chosen = (cases: Case[]) =>
    cases.filter(([misbehaves], at) => (cases.findIndex(([other]) => other === misbehaves) === at) === firstOfEachKind);

  test.for(chosen(CONTRADICTIONS))(
    "a page that %s is stopped: %s, in the %s form",
    async ([misbehaves, name, requestForm]) => {
      const { box, json, status } = await confirmed(name, { misbehaves, requestForm });
      expect(box.site.writeRequests).toEqual([]);
      expect([status, json.status, json.error.code]).toEqual([1, "FAILED", "REQUEST_STOPPED"]);
      expect(json.error.message).toMatch(/was stopped\. Nothing was sent\.$/);
    },
  );

  test.for(chosen(EXTRAS))(
    "a page that %s sends only what was approved: %s, in the %s form",
    async ([misbehaves, name, requestForm]) => {
      const { box, write, json } = await confirmed(name, { misbehaves, requestForm, gzipWrites: true });
      expect([box.ledger(), box.site.writeRequests.length]).toEqual([[write], 1]);
      expect(json).toMatchObject({ status: "COMPLETED", requestChecked: true });
      expect(json.warnings).toEqual([expect.stringContaining("REQUEST_STOPPED")]);
      expect((await box.run("actions", "show", json.actionId)).json.warnings).toEqual(json.warnings);
    },
  );
}
