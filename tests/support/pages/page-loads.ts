import { CLASSIC_PARTS, NEW_PARTS } from "../../../fixtures/practice-site/addresses.ts";
import type { PracticeSite } from "../../../fixtures/practice-site/server.ts";
import type { Sandbox } from "../sandbox.ts";

/** What a page fetches for itself. */
const NO_PAGES = [NEW_PARTS, CLASSIC_PARTS, "/preload/", "/favicon.ico"];

/** The pages that the site has been asked for. The redirect from the account's own address counts once. */
export function pageLoads({ requests }: PracticeSite): string[] {
  return requests
    .filter(({ method }) => method === "GET")
    .map(({ path }) => path.replace(/\?.*/, ""))
    .filter((path) => !path.startsWith("/static/") && !NO_PAGES.includes(path))
    .filter((_, at, paths) => paths[at - 1] !== "/in/me/");
}

/** Confirms whatever a command asks. Counts the site's page loads so far, and those from the last prompt to the write. */
export async function countedWrite(box: Sandbox, ...args: string[]) {
  const count = () => pageLoads(box.site).length;
  let atPrompt = Number.NaN;
  let afterCode = Number.NaN;
  box.site.onWrite(() => {
    afterCode = count() - atPrompt;
  });
  const command = box.terminal([...args, "--json"]);
  const noteCount = (code: string) => {
    atPrompt = count();
    return code;
  };
  while (await command.approve(noteCount));
  const { json } = await command.done;
  return { status: json.status, loads: count(), afterCode };
}
