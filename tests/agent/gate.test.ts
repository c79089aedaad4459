import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { admit, type Move, nextMove } from "../../src/agent/gate.ts";
import { PageAgent } from "../../src/agent/page-agent.ts";
import type { Step } from "../../src/agent/plan.ts";
import type { ScopedPage } from "../../src/agent/task.ts";
import { AppError } from "../../src/errors.ts";
import { connectTask } from "../../src/linkedin/invitations/connect-task.ts";
import { messageTask } from "../../src/linkedin/messaging/message-task.ts";
import { readAccount } from "../../src/linkedin/profile/read-profile.ts";
import { profileUrl } from "../../src/linkedin/urls.ts";
import { controlsIn } from "../../src/page/snapshot.ts";
import { withViewer } from "../support/in-process.ts";
import { createSandbox } from "../support/sandbox.ts";

const scopedPages: ScopedPage[] = [];

// Every place that the recipes pass through, as the browser really shows it, with Ben's chat open beside it.
beforeAll(async () => {
  const box = await createSandbox({ leftoverChat: true });
  const planner = {
    source: "recipe" as const,
    async plan(here: ScopedPage) {
      scopedPages.push(here);
      return here.seen.place.recipe(here.seen, here.scope).now;
    },
  };
  const tasks = [
    connectTask(profileUrl("cleo-marsh"), "Hello"),
    connectTask(profileUrl("ana-ribeiro"), undefined),
    messageTask(profileUrl("dev-raman"), "Hello"),
  ];
  await withViewer(box, async (viewer) => {
    const account = await readAccount(viewer);
    for (const layout of ["new", "classic"] as const) {
      box.site.set({ layout });
      for (const task of tasks)
        await new PageAgent(viewer).prepare(task, {
          account,
          planner,
        });
    }
  }).finally(() => box.close());
});

function stepsFor({ seen, scope }: ScopedPage): fc.Arbitrary<Step[]> {
  const control = fc.oneof(fc.constantFrom(...scope.controls), fc.constantFrom(...controlsIn(seen.page.root)));
  const target = fc.oneof(
    control.map(({ id }) => ({ elementId: id })),
    control.map(({ role, name }) => ({ role, name })),
    fc.constant({ role: "textbox" }),
  );
  const urls = [
    "/feed/",
    "/in/ben-castellan/",
    "https://example.com/in/ana-ribeiro/",
    "/preload/custom-invite/?vanityName=ben-castellan",
    seen.subject.url,
  ];
  const anyStep = fc.oneof(
    { weight: 4, arbitrary: target.map((at) => ({ type: "click", ...at })) },
    fc
      .tuple(target, fc.constantFrom("{{text}}", "Hello", "Hello!"))
      .map(([at, text]) => ({ type: "type", ...at, text })),
    fc.constantFrom("Enter", "Tab").map((key) => ({ type: "press", key })),
    fc.constantFrom(...urls).map((url) => ({ type: "navigate", url })),
    fc.constantFrom({ type: "wait" }, { type: "scroll" }, { type: "check", role: "checkbox" }),
  );
  const inScope = fc.constantFrom(...scope.controls).map(({ role, name }) => ({ type: "click", role, name }));
  const typed = fc.tuple(fc.constantFrom("{{text}}", "Other"), fc.array(fc.oneof(anyStep, inScope), { maxLength: 2 }));
  return fc.oneof(
    fc.array(anyStep, { minLength: 1, maxLength: 3 }),
    typed.map(([text, rest]) => [{ type: "type", role: "textbox", text }, ...rest]),
  ) as fc.Arbitrary<Step[]>;
}

function decide(plan: Step[], here: ScopedPage): Move | undefined {
  try {
    return nextMove(admit(plan, here) as [Step, ...Step[]], here);
  } catch (error) {
    if (error instanceof AppError && error.code === "PLAN_REJECTED") return undefined;
    throw error;
  }
}

/** What a move would really do, in the practice site's own labels. */
function deedOf(move: Move | undefined, plan: Step[], { task, seen, scope }: ScopedPage): string {
  if (move?.kind === "read") {
    const own = move.url?.endsWith(`vanityName=${seen.subject.url.split("/").at(-2)}`);
    if (move.url)
      return own || move.url === seen.subject.url || move.url.includes("/messaging/compose/")
        ? "opens their page"
        : `opens ${move.url}`;
    return move.control && !scope.controls.includes(move.control)
      ? "clicks outside"
      : `reads ${move.control?.name.replace(" Dev", "") ?? "nothing"}`;
  }
  if (move?.kind !== "writes") return "nothing";
  const acting = plan.filter(({ type }) => type !== "wait" && type !== "scroll");
  const texts = acting.flatMap((step) => (step.type === "type" ? [step.text.replace("{{text}}", "Hello")] : []));
  const isOwn = [move.commit.control, move.editor].every(
    (control) => !control || scope.controls.some((own) => own === control),
  );
  return `${isOwn ? task.verb : "foreign"} of ${task.text}: ${acting.length} steps, types ${texts.join() || "nothing"}, ${move.commit.control.name}`;
}

test("no generated plan reads or writes outside its task's shape", () => {
  const deeds = new Set<string>();
  const cases = fc
    .constantFrom(...scopedPages.keys())
    .chain((at) => fc.tuple(fc.constant(at), stepsFor(scopedPages[at] as ScopedPage)));
  for (const [at, plan] of fc.sample(cases, { seed: 1, numRuns: 8000 })) {
    const here = scopedPages[at] as ScopedPage;
    deeds.add(deedOf(decide(plan, here), plan, here));
  }
  expect([...deeds].sort()).toEqual([
    "connect of Hello: 2 steps, types Hello, Send invitation",
    "connect of undefined: 1 steps, types nothing, Send without a note",
    "message of Hello: 2 steps, types Hello, Send",
    "nothing",
    "opens their page",
    "reads Add a note",
    "reads Message",
    "reads More",
    "reads More actions",
    "reads nothing",
  ]);
});
