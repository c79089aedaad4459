import { readPackageFile } from "../system/package-file.ts";
import { visible } from "../text/visible.ts";
import type { Decision, Notice, PreviewLine } from "./decision.ts";
import type { Form, FormField } from "./form.ts";
import { forPage } from "./page-wording.ts";

/** What is put before the human. */
export interface Sheet extends Pick<Decision, "title" | "rows" | "stored"> {
  kind: "approve" | "create";
  /** Such as "2 of 3". */
  position?: string | undefined;
}

/** A sheet with how its own decision stands. The two are only ever shown together. */
export interface Topic {
  sheet: Sheet;
  notice?: Notice | undefined;
}

/** All that the page shows at one moment. */
export interface PageView {
  practice: boolean;
  /** The last is on show, and the others are listed above it. */
  topics: Topic[];
  /** The number of the decision, for as long as it can be answered. */
  asking?: number | undefined;
  /** The questions on show, with their number. They stand in place of the sheet. */
  form?: (Form & { number: number }) | undefined;
  activity?: string | undefined;
  /** Nothing more will be asked. */
  isOver: boolean;
  /** The link of another page that waits. */
  next?: string | undefined;
}

export interface PageDrawing {
  whole(view: PageView): string;
  /** The parts that change, for a page that is open. */
  parts(view: PageView): { title: string; sheet: string; form: string; status: string };
}

const QUOTED = ["exact", "removed", "added"];

/** Each of a text's lines takes its direction from its own first letter, or a number under a Hebrew line is turned round. */
function lineOf({ text, style }: PreviewLine): object {
  const parts = (style && QUOTED.includes(style) ? text.split("\n") : [text]).map(visible);
  return { parts, style: style ?? "plain", isRemoved: style === "removed", isAdded: style === "added" };
}

function shownOutcome({ tone, text, advice = [], warnings = [] }: Notice): object {
  // An error may name the command that holds the browser, in a terminal's quotes.
  const plain = (sentence: string): string => visible(sentence.replaceAll("`", ""));
  return { tone, text: plain(text), hint: plain(forPage(advice)), warnings: warnings.map(plain) };
}

function shownField({ label, control, options, problem, hints, canRemember }: FormField, at: number): object {
  return {
    at,
    control,
    canRemember,
    is: { [control]: true },
    label: visible(label),
    options: options.map((value) => ({ value, name: visible(value) })),
    problem: problem && visible(problem),
    hints: hints.map(visible),
  };
}

function contextOf({ topics, activity, form, ...view }: PageView): { title: string } & Record<string, unknown> {
  const { sheet, notice } = topics.at(-1) ?? {};
  return {
    ...view,
    title: visible(sheet?.title ?? "Getting ready"),
    position: sheet?.position,
    isCreating: sheet?.kind === "create",
    rows: sheet?.rows.map(({ label, lines }) => ({
      label: visible(label),
      lines: lines.map(lineOf),
      isWarning: lines.every(({ style }) => style === "warning"),
    })),
    form: form && { ...form, about: visible(form.about), fields: form.fields.map(shownField) },
    activity: activity && visible(activity),
    outcome: notice && !view.asking && !form && !activity && shownOutcome(notice),
    earlier: topics.slice(0, -1).flatMap(({ sheet: { title, stored }, notice: told }) => {
      const about = stored && told?.tone !== "done" ? visible(`${title}, ${stored.name}:`) : undefined;
      return told ? { ...shownOutcome(told), about } : [];
    }),
  };
}

/** The templates escape every value, so a page's or a person's words are never markup. */
export async function loadDrawing(): Promise<PageDrawing> {
  const handlebars = (await import("handlebars")).default.create();
  const compile = (name: string): HandlebarsTemplateDelegate =>
    handlebars.compile(readPackageFile(`src/approval/web/${name}.hbs`), { preventIndent: true });
  const [page, sheet, form, status] = [compile("page"), compile("sheet"), compile("form"), compile("status")];
  return {
    whole: (view) => page(contextOf(view), { partials: { sheet, status } }),
    parts(view) {
      const context = contextOf(view);
      return { title: context.title, sheet: sheet(context), form: form(context), status: status(context) };
    },
  };
}
