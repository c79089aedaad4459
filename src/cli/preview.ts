import type { Draft, PlanStep } from "../actions/action.ts";
import { TASK_KINDS } from "../linkedin/tasks/index.ts";
import type { Layout } from "./layout.ts";

const INDENT = 9;

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function describe({ type, role, name, key, url, opens, condition }: PlanStep, textNoun: string): string {
  const control = `${role} "${name}"`;
  if (opens) return `open the link behind ${control}`;
  if (type === "type") return `type the ${textNoun} into ${control}`;
  if (type === "press") return `press ${key} in ${control}`;
  if (type === "navigate") return `open ${url}`;
  return type === "click" ? `click ${control}` : [type, condition].filter(Boolean).join(" ");
}

/** What an approval would be of, in the page's and the user's own words. Nothing in it is the model's. */
export function preview(
  draft: Omit<Draft, "again" | "account"> & Partial<Draft>,
  layout: Layout,
  steps: "writes" | "all",
): string {
  const { account, subject, intent, plan } = draft;
  const { textNoun } = TASK_KINDS[intent.verb];
  const { bold, dim, yellow } = layout.colours;
  const wrap = (text: string | undefined): string[] => (text ? layout.wrap(text, INDENT) : []);
  const shown = plan.steps.filter(({ effect }) => steps === "all" || effect === "write");
  const text =
    intent.text === undefined
      ? "none"
      : [...layout.quote(intent.text, INDENT), dim(`${intent.text.length} characters`)];
  return layout.fields(
    [
      ["From", account && `${account.name}, ${account.url}`],
      ["To", [...wrap(subject.name).map(bold), ...wrap(subject.description), ...wrap(subject.url)]],
      [capitalised(textNoun), text],
      [
        "Steps",
        shown.flatMap((step, at) =>
          wrap(`${at + 1}. ${steps === "all" ? `(${step.effect}) ` : ""}${describe(step, textNoun)}`),
        ),
      ],
      ["Plan", [...wrap(plan.hash), dim(`from the ${plan.source}`)]],
      ...plan.cautions.map((caution): [string, string[]] => ["Warning", wrap(caution).map(yellow)]),
    ],
    INDENT,
  );
}
