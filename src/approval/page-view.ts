import { readPackageFile } from "../package-file.ts";
import { visible } from "../visible.ts";
import type { PreviewLine, PreviewRow } from "./question.ts";

export interface Outcome {
  tone: "done" | "declined" | "problem";
  text: string;
  hint?: string;
}

/** What is put before the human. */
export interface Sheet {
  kind: "approve" | "create";
  title: string;
  rows: PreviewRow[];
}

/** All that the page shows at one moment. */
export interface PageView {
  practice: boolean;
  /** Such as "2 of 3". */
  position?: string;
  sheet?: Sheet;
  /** The number of the question, for as long as it can be answered. */
  asking?: number;
  activity?: string;
  outcome?: Outcome;
  earlier: Outcome[];
  isOver: boolean;
  /** The link of another page that waits. */
  next?: string;
}

export interface PageDrawing {
  whole(view: PageView): string;
  /** The parts that change, for a page that is open. */
  parts(view: PageView): { title: string; sheet: string; status: string; isOver: boolean };
}

const QUOTED = ["exact", "removed", "added"];

function lineOf({ text, style }: PreviewLine): object {
  const shown = style && QUOTED.includes(style) ? text.split("\n").map(visible).join("\n") : visible(text);
  return { text: shown, style: style ?? "plain", isRemoved: style === "removed", isAdded: style === "added" };
}

function safeOutcome({ tone, text, hint }: Outcome): Outcome {
  return { tone, text: visible(text), hint: hint && visible(hint) };
}

function contextOf({
  sheet,
  outcome,
  earlier,
  activity,
  ...view
}: PageView): { title: string } & Record<string, unknown> {
  return {
    ...view,
    title: visible(sheet?.title ?? "Getting ready"),
    isCreating: sheet?.kind === "create",
    rows: sheet?.rows.map(({ label, lines }) => ({
      label: visible(label),
      lines: lines.map(lineOf),
      isWarning: lines.every(({ style }) => style === "warning"),
    })),
    activity: activity && visible(activity),
    outcome: outcome && safeOutcome(outcome),
    earlier: earlier.map(safeOutcome),
  };
}

/** The templates escape every value, so a page's or a person's words are never markup. */
export async function loadDrawing(): Promise<PageDrawing> {
  const handlebars = (await import("handlebars")).default.create();
  const compile = (name: string): HandlebarsTemplateDelegate =>
    handlebars.compile(readPackageFile(`approval-page/${name}.hbs`), { preventIndent: true });
  const [page, sheet, status] = [compile("page"), compile("sheet"), compile("status")];
  return {
    whole: (view) => page(contextOf(view), { partials: { sheet, status } }),
    parts(view) {
      const context = contextOf(view);
      return { title: context.title, sheet: sheet(context), status: status(context), isOver: view.isOver };
    },
  };
}
