import { existsSync } from "node:fs";
import { Standing } from "../linkedin/standing.ts";
import type { Invocation } from "./invocation.ts";
import type { Report } from "./report.ts";

const STEPS = [
  ["linkedin demo", "Try it on a local practice site, with no account or key."],
  ["linkedin login", "Sign in, by hand, in a browser window."],
  ["linkedin doctor --live", "See which parts match the site. It sends nothing."],
] as const;

/** What `linkedin` alone says to someone who has not signed in. Nothing for anyone else. */
export async function firstSteps({ loadConfig }: Invocation): Promise<Report | undefined> {
  const { stateDir, profileDir } = await loadConfig();
  const standing = new Standing({ path: stateDir, purpose: "" }, true);
  if (existsSync(profileDir) && (await standing.hasConsented())) return undefined;
  return {
    json: {},
    text: (layout) =>
      [
        ...layout.wrap("Work your own LinkedIn account from a terminal. To start:"),
        "",
        ...STEPS.flatMap(([command, what], index) => [
          `${index + 1}. ${layout.colours.bold(command)}`,
          `   ${layout.wrap(what, 3).join("\n   ")}`,
        ]),
        "",
        "`linkedin --help` lists every command.",
      ].join("\n"),
  };
}
