import { AppError } from "../errors.ts";
import type { Model } from "../model/types.ts";
import type { Log } from "../system/log.ts";
import { askForTurn, type GoalPrompt, type Turn } from "./browse-turn.ts";
import { rejected } from "./gate.ts";
import { describeStep, type Step } from "./plan.ts";
import { defuse } from "./prompts.ts";

const MAX_REPLIES = 8;
const MAX_PAGE_LOADS = 6;
const MAX_WINDOW_BYTES = 2600;

/** A page as lines of text, each with the canonical link that it lies in. */
export interface Digest {
  url: string;
  lines: { text: string; link?: string }[];
  /** Whether it is a list with a further page. */
  hasNext: boolean;
}

/** All that browsing can do. Nothing in it writes. */
export interface BrowsableSite {
  /** The address to open for `url`, if it is on the read-only list. */
  allowed(url: string): string | undefined;
  open(url: string): Promise<Digest>;
  next(): Promise<Digest | undefined>;
  /** Whether a click of this name would only turn a list's page. */
  turnsPage(name: string): boolean;
  /** A link in its canonical form, and as short as the model can be shown it. */
  canonical(link: string): string | undefined;
  short(link: string): string;
}

export interface GoalAnswer {
  /** The model's own words. */
  answer: string;
  /** Only links that were on the pages. */
  links: { url: string; text: string }[];
  visited: string[];
}

function windowsOf({ lines }: Digest, reader: BrowsableSite): string[] {
  const windows = [""];
  for (const [at, { text, link }] of lines.entries()) {
    const shown = link && link !== lines[at - 1]?.link ? ` [${reader.short(link)}]` : "";
    const line = `${defuse(text.replaceAll("\n", " ").slice(0, 600).toWellFormed())}${shown}\n`;
    if (Buffer.byteLength(windows.at(-1) + line) > MAX_WINDOW_BYTES) windows.push(line);
    else windows[windows.length - 1] += line;
  }
  return windows.map((window) => window.trim() || "(nothing)");
}

/** Refuses a reply that would do anything but read, before any of it runs. */
export function checkReadsOnly(steps: Step[], reader: Pick<BrowsableSite, "allowed" | "turnsPage">): void {
  for (const step of steps) {
    const isRead =
      step.type === "navigate"
        ? reader.allowed(step.url)
        : ["scroll", "wait", "verify"].includes(step.type) ||
          (step.type === "click" && reader.turnsPage(step.name ?? ""));
    if (!isRead) throw rejected(`the step \`${describeStep(step)}\` is not one of those that browsing may take`);
  }
}

/** Follows the model from its `first` reply to its answer. Having seen a page, it can no longer ask for a write. */
export async function browse(
  model: Model,
  question: GoalPrompt,
  first: Turn,
  reader: BrowsableSite,
  log: Log,
): Promise<GoalAnswer> {
  const seen = new Map<string, string>();
  const [visited, history]: [string[], string[]] = [[], []];
  let [windows, hasNext, notes, loads] = [["(nothing)"], false, "", 0];
  const load = async (get: () => Promise<Digest | undefined>): Promise<void> => {
    if (++loads > MAX_PAGE_LOADS) return void history.push("no more pages may be loaded: answer now");
    const digest = await get();
    hasNext = digest?.hasNext ?? false;
    if (!digest) return void history.push("the next page did not load");
    windows = windowsOf(digest, reader);
    visited.push(digest.url);
    for (const { text, link = digest.url } of digest.lines) if (!seen.has(link)) seen.set(link, text);
  };
  let turn = first;
  for (let replies = 1; turn.status !== "completed" || turn.task; replies++) {
    log.debug(`The model's reasoning: ${turn.reasoning?.slice(0, 500) ?? "none given"}`);
    if (turn.task) throw rejected("it asks for a write after reading a page");
    if (replies >= MAX_REPLIES)
      throw new AppError("NO_PLAN", `No answer was found in ${MAX_REPLIES} replies.`, "Ask a narrower question.");
    checkReadsOnly(turn.actions ?? [], reader);
    notes = turn.notes ?? notes;
    // One step at a time, since the model must see each page.
    const step = turn.actions?.find(({ type }) => type !== "wait" && type !== "verify");
    const url = step?.type === "navigate" ? reader.allowed(step.url) : undefined;
    history.push(url ? `opened ${reader.short(url).slice(0, 120)}` : (step?.type ?? "waited"));
    if (url) await load(() => reader.open(url));
    else if (step?.type === "scroll" && windows.length > 1) windows.shift();
    else if (step && hasNext) await load(() => reader.next());
    const position = windows.length > 1 || hasNext ? "There is more: scroll to see it." : "That is the end of it.";
    const progress = { page: windows[0] ?? "", position, history, notes, repliesLeft: MAX_REPLIES - replies };
    log.progress("Asking the model");
    turn = await askForTurn(model, { ...question, progress });
  }
  const known = (link: string): string | undefined => {
    const url = reader.canonical(link);
    return url && seen.has(url) ? url : undefined;
  };
  const inAnswer = /\bhttps?:\/\/[^\s)\]>"]*[^\s)\]>".,;]/g;
  const answer = (turn.answer ?? "").replace(inAnswer, (link) => known(link) ?? "[a link that was on no page]");
  const urls = new Set([...(turn.links ?? []), ...(answer.match(inAnswer) ?? [])].flatMap((link) => known(link) ?? []));
  return {
    answer,
    links: [...urls].map((url) => ({ url, text: seen.get(url) ?? "" })),
    visited: [...new Set(visited)],
  };
}
