import { PLAN_SOURCES } from "../agent/planner.ts";
import { type PreviewLine, type PreviewRow, row, warning } from "../approval/decision.ts";
import { namedRows } from "../linkedin/people/named.ts";
import { kindOf } from "../linkedin/tasks/index.ts";
import { wordRows } from "../linkedin/words/rows.ts";
import { capitalised, counted } from "../text/phrases.ts";
import { visible } from "../text/visible.ts";
import type { Draft, PlanStep } from "./action.ts";

const SHORT_HASH = 12;

/** Without `inFull`, a control has only its own label, and the field that is typed into has none. */
function describe(
  { type, role, name, key, place, url, opens, condition }: PlanStep,
  textNoun: string | undefined,
  inFull: boolean,
): string {
  const control = name ? `${inFull || place ? `${role} ` : ""}"${name}"` : `the ${role}`;
  if (opens) return `open the address of ${control}`;
  if (place) return `click the ${control} that then appears ${place}`;
  if (type === "type") return `type the ${textNoun}${inFull ? ` into ${control}` : ""}`;
  if (type === "press") return `press ${key} in ${inFull || name ? control : "the text box"}`;
  if (type === "fill") return `fill ${name} as above, step by step`;
  if (type === "attach") return `attach the file "${name}"`;
  if (type === "untick") return `turn off ${control}`;
  if (type === "answer") return `if the site asks whether you are sure, click ${control}`;
  if (type === "navigate") return `open ${url}`;
  return type === "click" ? `click ${control}` : [type, condition].filter(Boolean).join(" ");
}

function originOf({ verb, origin = {} }: Draft["intent"]): string[] {
  const { subjectLabel, text } = kindOf(verb);
  const subject = { To: "recipient", On: "post" }[subjectLabel as string] ?? subjectLabel.toLowerCase();
  return [
    origin.subjectBy && `The model chose the ${subject}. Check the link.`,
    origin.textBy && `The model wrote the ${text?.noun ?? "text"}. Read it as if you had not asked for it.`,
  ].filter((sentence) => sentence !== undefined);
}

/** What an approval would be of, in the page's and the user's own words. It says where a model chose or wrote something. With "all" it has the reads too, the controls' roles and the whole hash. */
export function previewOf(
  { account, subject, intent, plan }: Omit<Draft, "again" | "account"> & Partial<Draft>,
  steps: "writes" | "all",
): PreviewRow[] {
  const kind = kindOf(intent.verb);
  const { text } = intent;
  const inFull = steps === "all";
  const ownText: PreviewLine[] =
    text === undefined
      ? [{ text: "none" }]
      : [
          { text, style: "exact" },
          { text: counted(text.length, "character"), style: "faint" },
        ];
  // Behind a notice the form is not in sight yet, so what a kind would show of it is not known.
  const notice = plan.premise?.notice;
  const rows =
    notice === undefined
      ? (kind.rows?.(intent, plan.premise) ?? [])
      : [row("Notice", { text: notice, style: "exact" })];
  const textLabel = capitalised(kind.text?.noun ?? "");
  const shown = plan.steps
    .filter(({ effect }) => inFull || effect === "write")
    .map((step, at) => `${at + 1}. ${inFull ? `(${step.effect}) ` : ""}${describe(step, kind.text?.noun, inFull)}`);
  return [
    row(kind.subjectLabel === "To" ? "From" : "Account", account && `${account.name}, ${account.url}`),
    row(kind.subjectLabel, { text: subject.name, style: "strong" }, subject.description, subject.url),
    ...namedRows(intent, subject),
    ...rows,
    ...(kind.text && rows.every(({ label }) => label !== textLabel) ? [row(textLabel, ...ownText)] : []),
    ...wordRows(plan.words ?? []),
    row("Steps", ...shown),
    inFull
      ? row("Plan", plan.hash, { text: PLAN_SOURCES[plan.source], style: "faint" })
      : row("Plan", { text: plan.hash.slice(0, SHORT_HASH), style: "faint" }),
    ...originOf(intent).map(warning),
    ...plan.cautions.map(warning),
  ].filter(({ lines }) => lines.length > 0);
}

const QUOTE_MARKS: Record<string, string> = { exact: "│", removed: "-", added: "+" };

/** The preview as plain text. Only a row starts at the margin, so no page's or person's words can pose as one. */
export function previewText(draft: Parameters<typeof previewOf>[0]): string {
  const draw = ({ text, style }: PreviewLine): string[] => {
    const mark = style && QUOTE_MARKS[style];
    return mark ? text.split("\n").map((line) => `${mark} ${visible(line)}`) : [visible(text)];
  };
  return previewOf(draft, "writes")
    .map(({ label, lines }) => `${visible(label)}: ${lines.flatMap(draw).join("\n  ")}`)
    .join("\n");
}
