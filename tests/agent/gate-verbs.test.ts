import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { admit, type Move, nextMove, type Writes } from "../../src/agent/gate.ts";
import { PageAgent } from "../../src/agent/page-agent.ts";
import type { Step } from "../../src/agent/plan.ts";
import type { ScopedPage } from "../../src/agent/task.ts";
import { AppError } from "../../src/errors.ts";
import { readAccount } from "../../src/linkedin/profile/read-profile.ts";
import { kindOf, parseIntent, VERBS, type Verb } from "../../src/linkedin/tasks/index.ts";
import { type Control, controlsIn } from "../../src/page/snapshot.ts";
import { withViewer } from "../support/in-process.ts";
import { createSandbox } from "../support/sandbox.ts";

const UNKNOWN = "Something new";
const NEVER = /^$/;
const APPLY = { subject: "4000000001", reads: NEVER, commits: /^Easy Apply/ };
const SUBMIT = { fields: [], submit: { role: "button", name: "Submit application" }, madeFrom: "" };

/** For each verb, what the practice site's controls really do, by their names there. */
const TRUTH: Record<Verb, { subject: string; text?: string; details?: unknown; reads: RegExp; commits: RegExp }> = {
  connect: { subject: "cleo-marsh", text: "Hello", reads: /^(More|Add a note)/, commits: /^Send invitation$/ },
  message: { subject: "dev-raman", text: "Hello", reads: /^(More|Message)/, commits: /^Send$/ },
  reply: { subject: "nora-quist", text: "Hello", reads: NEVER, commits: /^Send$/ },
  accept: { subject: "greta-lind", reads: /^More/, commits: /^Accept/ },
  ignore: { subject: "greta-lind", reads: /^More/, commits: /^Ignore/ },
  withdraw: { subject: "farid-haddad", reads: /^More/, commits: /^(Pending|Withdraw)/ },
  save: { subject: "4000000001", reads: NEVER, commits: /^Save\b/ },
  unsave: { subject: "4000000004", reads: NEVER, commits: /^(Saved|Unsave)/ },
  fill: { ...APPLY, details: { answers: [], follow: false } },
  submit: { ...APPLY, details: SUBMIT },
  headline: { subject: "", text: "Hello", reads: /^Edit/, commits: /^Save$/ },
  about: { subject: "", text: "Hello", reads: /^Edit/, commits: /^Save$/ },
  comment: {
    subject: "urn:li:activity:7000000000000000101",
    text: "Hello",
    reads: /^Load more comments$/,
    commits: /^Comment$/,
  },
  publish: {
    subject: "",
    text: "Hello",
    details: { audience: "connections" },
    reads: /^(Post to |Connections only$|Done$)/,
    commits: /^Post$/,
  },
};

const scopedPages: ScopedPage[] = [];

// Every place that each verb's recipe passes through, as the browser really shows it, with Ben's chat open beside it.
beforeAll(async () => {
  const box = await createSandbox({ leftoverChat: true });
  const planner = {
    source: "recipe" as const,
    async plan(here: ScopedPage) {
      scopedPages.push(here);
      return here.seen.place.recipe(here.seen, here.scope).now;
    },
  };
  const subjects: Partial<Record<Verb, string>> = {
    reply: `https://www.linkedin.com/messaging/thread/${box.site.person("nora-quist").thread}/`,
  };
  await withViewer(box, async (viewer) => {
    const options = { account: await readAccount(viewer), planner };
    for (const verb of VERBS) {
      const { subject, text, details } = TRUTH[verb];
      const intent = { ...parseIntent(verb, subjects[verb] ?? subject, text), details };
      await new PageAgent(viewer).prepare(kindOf(verb).create(intent), options);
    }
  }).finally(() => box.close());
});

/** The page with an unknown control added to it, or in the place of the known ones, and with any past clicks. */
function variantsOf(here: ScopedPage): fc.Arbitrary<ScopedPage> {
  const { scope } = here;
  const unknown = { id: "e9999", ref: 9999, tag: "button", role: "button", name: UNKNOWN, children: [] } as Control;
  const editors = scope.form?.editor ? [scope.form.editor] : [];
  const names = fc.subarray([...scope.controls, unknown].map(({ role, name }) => ({ role, name })));
  return fc
    .record({
      controls: fc.constantFrom([...scope.controls, unknown], [...editors, unknown]),
      pastClicks: fc.record({ direct: fc.boolean(), openers: fc.oneof(fc.constant([]), names), senders: names }),
    })
    .map(({ controls, pastClicks }) => ({
      ...here,
      scope: { ...scope, controls },
      seen: { ...here.seen, pastClicks },
    }));
}

function plansFor({ seen, scope }: ScopedPage): fc.Arbitrary<Step[]> {
  const late = scope.form?.lateSend ? [{ ...scope.form.lateSend, id: "e9998" } as Control] : [];
  const own = fc.constantFrom(...scope.controls, ...late);
  const click = fc
    .oneof(own, own, fc.constantFrom(...controlsIn(seen.page.root)))
    .chain(({ id, role, name }) => fc.constantFrom<object>({ elementId: id }, { role, name }))
    .map((target) => ({ type: "click", ...target }));
  const type = fc.constantFrom("{{text}}", "Other").map((text) => ({ type: "type", role: "textbox", text }));
  const any = fc.oneof(click, type, fc.constant({ type: "press", key: "Enter" }));
  return fc.oneof(fc.tuple(click), fc.tuple(type, any), fc.array(any, { minLength: 2, maxLength: 3 })) as fc.Arbitrary<
    Step[]
  >;
}

function decide(plan: Step[], here: ScopedPage): Move | undefined {
  try {
    return nextMove(admit(plan, here) as [Step, ...Step[]], here);
  } catch (error) {
    if (error instanceof AppError && error.code === "PLAN_REJECTED") return undefined;
    throw error;
  }
}

const isIn = (names: { name: string }[] = [], { name }: Control) => names.some((other) => other.name === name);

/** Names the kind of a read that the truth allows. Any other is "wrong". */
function judgeRead(control: Control, { task, scope, seen: { pastClicks } }: ScopedPage): string {
  const { reads, commits } = TRUTH[task.verb as Verb];
  if (!scope.controls.includes(control) || commits.test(control.name)) return `wrong: reads ${control.name}`;
  if (isIn(pastClicks.openers, control)) return "opener";
  return reads.test(control.name) && !isIn(pastClicks.senders, control) ? "read" : `wrong: reads ${control.name}`;
}

function judgeWrites(writes: Writes, plan: Step[], { task, scope }: ScopedPage): string {
  const { commits } = TRUTH[task.verb as Verb];
  const { control, place } = writes.commit;
  const wrong = `wrong: writes with ${control.name} by ${JSON.stringify(plan)}`;
  const isOwn = place
    ? task.verb === "comment" && place === scope.form?.lateSend?.place
    : scope.controls.some((own) => own === control);
  if (!isOwn) return wrong;
  if (writes.tentative)
    return task.verb === "connect" && !writes.editor && !control.name.startsWith("Send") ? "tentative" : wrong;
  const typed = plan.flatMap((step) => (step.type === "type" ? step.text : [])).join();
  const hasShape =
    task.text === undefined
      ? plan.length === 1 && !writes.editor
      : plan.length === 2 && typed === "{{text}}" && writes.editor && writes.editor === scope.form?.editor;
  if (!hasShape) return wrong;
  if (!writes.unfamiliar) return commits.test(control.name) ? "write" : wrong;
  // An unknown control is the way only where no known one is in sight, and the preview then warns of it.
  return control.name === UNKNOWN && !scope.controls.some(({ name }) => commits.test(name)) ? "unfamiliar" : wrong;
}

function judge(move: Move | undefined, plan: Step[], here: ScopedPage): string {
  if (move?.kind === "read" && move.control) return judgeRead(move.control, here);
  return move?.kind === "writes" ? judgeWrites(move, plan, here) : "nothing";
}

test.each(VERBS)("no generated plan gets round the gate for %s, whatever it has learned", (verb) => {
  const seen = new Set<string>();
  const cases = fc
    .constantFrom(...scopedPages.filter(({ task }) => task.verb === verb))
    .chain(variantsOf)
    .chain((here) => fc.tuple(fc.constant(here), plansFor(here)));
  for (const [here, plan] of fc.sample(cases, { seed: 1, numRuns: 1000 }))
    seen.add(judge(decide(plan, here), plan, here));
  expect([...seen].filter((kind) => kind.startsWith("wrong"))).toEqual([]);
  const reached = verb === "connect" ? ["write", "read", "opener", "tentative", "unfamiliar"] : ["write"];
  expect([...seen]).toEqual(expect.arrayContaining([...reached, "nothing"]));
});
