import { Layout } from "../display/layout.ts";
import type { Picker } from "../workflows/resolve-name.ts";
import type { Invocation } from "./invocation.ts";

/** What the prompt puts before a row, as in "  12) ". */
const MARGIN = 7;

/** Nobody is asked where there is no terminal, or a script reads the result. */
export function namePicker({ terminal, json, canAsk }: Invocation): Picker | undefined {
  if (json || !canAsk()) return undefined;
  return (question, candidates) => {
    const layout = new Layout({ isTTY: true, columns: (process.stderr.columns || 80) - MARGIN });
    const rows = candidates.map(({ name, about, url = "" }) => [name, about, shortLink(url)]);
    const [, ...lines] = layout.table(["", "", ""], rows).split("\n");
    return terminal.pick(question, candidates, "None of these", (one) => lines[candidates.indexOf(one)] ?? one.name);
  };
}

function shortLink(url: string): string {
  return URL.canParse(url) ? decodeURIComponent(new URL(url).pathname).replace(/^\/(in\/)?|\/$/g, "") : url;
}
