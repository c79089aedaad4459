import type { z } from "zod";
import { askForJson } from "../model/reply.ts";
import type { Model } from "../model/types.ts";
import { fold, linesOf } from "./page-text.ts";
import { defuse, loadTemplate } from "./prompts.ts";
import { closest, find, isDialog, type PageNode, type Snapshot } from "./snapshot.ts";

/** Keeps the whole request, with a correction, small enough for any server. */
const MAX_PAGE_BYTES = 4200;
const MAX_LINE_LENGTH = 160;

export interface Wanted<T> {
  description: string;
  form: string;
  schema: z.ZodType<T>;
  /** How a link is shown to the model, if at all. */
  showLink?(href: string): string | undefined;
}

export interface Extracted<T> {
  value: T;
  /** `text` if the page holds it, and otherwise nothing. Every value of the model's must pass through this. */
  keep(text: string | null | undefined): string | undefined;
  /** The page's lines, each with its link as the model saw it. */
  lines: { text: string; link?: string }[];
  /** Whether the model saw all of the page. */
  isWhole: boolean;
}

/** Has the model copy facts from a page that no reader knows. Chats and other dialogs are never shown to it. */
export async function extractWithModel<T>(
  model: Model,
  page: Snapshot,
  wanted: Wanted<T>,
): Promise<Extracted<T> | undefined> {
  const content = find(page.root, ({ role }) => role === "main") ?? page.root;
  const isAside = (node: PageNode): boolean =>
    isDialog(node) || ["navigation", "complementary", "toolbar"].includes(node.role ?? "");
  const lines = linesOf(content, isAside).map(({ text, node }) => {
    const href = closest(node, ({ attrs }) => attrs?.href)?.attrs?.href;
    return { text, link: href === undefined ? undefined : wanted.showLink?.(href) };
  });
  let bytes = 0;
  const shown = lines
    .map(({ text, link }, at) => {
      const line = defuse(text.replaceAll("\n", " ").slice(0, MAX_LINE_LENGTH).toWellFormed());
      return link && link !== lines[at - 1]?.link ? `${line} [${link}]` : line;
    })
    .filter((line) => (bytes += Buffer.byteLength(JSON.stringify(line))) <= MAX_PAGE_BYTES);
  if (shown.length === 0) return undefined;

  const [system, user, correction] = await Promise.all([
    loadTemplate("extract-system"),
    loadTemplate("extract-user"),
    loadTemplate("correction"),
  ]);
  const question = user({ wanted: wanted.description, form: wanted.form, page: shown.join("\n") });
  const request = { system: system({}), messages: [{ role: "user" as const, content: question }] };
  const reply = await askForJson(model, request, wanted.schema, (problem) => correction({ problem }));
  if (!reply.ok) return undefined;
  const keep = (text: string | null | undefined): string | undefined =>
    text?.trim() && lines.some((line) => fold(line.text).includes(fold(text))) ? text.trim() : undefined;
  return { value: reply.value, keep, lines, isWhole: shown.length === lines.length };
}
