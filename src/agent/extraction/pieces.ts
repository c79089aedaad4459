import type { z } from "zod";
import { askForJson } from "../../model/reply.ts";
import type { Model } from "../../model/types.ts";
import { defuse, loadTemplate } from "../prompts.ts";
import type { PageLine } from "./lines.ts";

/** Keeps each request, with a correction, small enough for any server. */
const MAX_PIECE_BYTES = 4200;
const MAX_PIECES = 24;
/** The model only has to recognise a line, since its number brings all of it. */
const NEW_LINE_LENGTH = 200;
const OLD_LINE_LENGTH = 60;
/** The last lines of a piece are shown again, so that the model sees what the next one goes on from. */
export const OVERLAP = 3;

export interface Extraction<Reply> {
  wanted: string;
  form: string;
  schema: z.ZodType<Reply>;
  /** Takes the reply about the lines that were shown. Gives the lines to show again with the next piece, or ends. */
  take(reply: Reply, shown: PageLine[]): PageLine[] | "enough";
}

function draw({ number, text, link }: PageLine, before: PageLine | undefined, length: number): string {
  const flat = text.replaceAll("\n", " ");
  const words = defuse(flat.length > length ? `${flat.slice(0, length).toWellFormed()}…` : flat);
  const gap = before && before.number + 1 < number ? "…\n" : "";
  return `${gap}${number}| ${words}${link && link !== before?.link ? ` [${link.slice(0, length)}]` : ""}`;
}

/** Shows the model `lines`, a piece at a time. Says whether it answered about every piece that was needed. */
export async function askInPieces<Reply>(
  model: Model,
  lines: PageLine[],
  extraction: Extraction<Reply>,
): Promise<boolean> {
  const [system, user, correction] = await Promise.all([
    loadTemplate("extract-system"),
    loadTemplate("extract-user"),
    loadTemplate("correction"),
  ]);
  let again: PageLine[] = [];
  let next = 0;
  for (let pieces = 0; next < lines.length && pieces < MAX_PIECES; pieces++) {
    const shown = [...new Set([...again, ...lines.slice(Math.max(0, next - OVERLAP), next)])];
    shown.sort((a, b) => a.number - b.number);
    let page = shown.map((line, at) => `${draw(line, shown[at - 1], OLD_LINE_LENGTH)}\n`).join("");
    for (const [at, line] of lines.slice(next).entries()) {
      const longer = `${page}${draw(line, shown.at(-1), NEW_LINE_LENGTH)}\n`;
      if (at > 0 && Buffer.byteLength(JSON.stringify(longer)) > MAX_PIECE_BYTES) break;
      page = longer;
      shown.push(line);
      next++;
    }
    const content = user({ wanted: extraction.wanted, form: extraction.form, page: page.trimEnd() });
    const request = { system: system({}), messages: [{ role: "user" as const, content }] };
    const reply = await askForJson(model, request, extraction.schema, (problem) => correction({ problem }));
    if (!reply.ok) return false;
    const taken = extraction.take(reply.value, shown);
    if (taken === "enough") return true;
    again = taken;
  }
  return next >= lines.length;
}
