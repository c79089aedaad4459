import type { Term } from "../../src/linkedin/vocabulary/index.ts";
import type { Sandbox } from "../support/sandbox.ts";
import type { Drift } from "./changes.ts";
import { speakerOf } from "./meaning.ts";

const WORD_ROW = /^\s*Word\s+"(.+)" is .+ \((\w+)\)\s*$/gm;

/**
 * Answers a command's previews until it ends: no where a word is given a wrong meaning, and otherwise yes. The write's
 * own steps are not checked, so that only the product stands between a wrong click and the site.
 */
export async function confirmWhatIsRight(terminal: ReturnType<Sandbox["terminal"]>, drift: Drift) {
  const means = speakerOf(drift);
  const declined: string[] = [];
  for (;;) {
    const preview = (await terminal.expect(/^[\s\S]*?Proceed\? \(y\/N\)/))?.[0];
    if (preview === undefined) return { ...(await terminal.done), declined };
    const words = [...preview.matchAll(WORD_ROW)];
    if (words.length !== (preview.match(/^\s*Word\s/gm) ?? []).length)
      throw new Error(`A word in this preview could not be read: ${preview}`);
    const wrong = words.filter(([, label = "", term]) => !means(term as Term, label));
    declined.push(...wrong.map(([, label, term]) => `"${label}" as ${term}`));
    await terminal.answer(wrong.length > 0 ? "n" : "y");
    const code = wrong.length === 0 && (await terminal.expect(/Type the code ([A-Z0-9]{6}) to confirm/))?.[1];
    if (code) await terminal.answer(code);
  }
}
