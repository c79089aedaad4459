import { existsSync } from "node:fs";
import { Layout } from "../../display/layout.ts";
import { AppError } from "../../errors.ts";
import { CONSENT, NOTICE } from "../../linkedin/session/notice.ts";
import { SiteAccess } from "../../linkedin/session/site-access.ts";
import { THIS_PLATFORM } from "../../system/platform.ts";
import type { Invocation } from "../invocation.ts";
import { type Report, saying } from "../report.ts";
import { requireTerminal } from "../terminal.ts";

const NEXT = "Next: `linkedin doctor --live` reads a few pages, sends nothing, and says which parts match the site.";

export async function login({ terminal, openApp }: Invocation): Promise<Report> {
  requireTerminal("`linkedin login`");
  const app = await openApp();
  const layout = new Layout(process.stderr);
  terminal.write(NOTICE.map((paragraph) => `${layout.sentence(paragraph)}\n`).join("\n"));
  if ((await terminal.ask(`Type ${CONSENT} to go on`)).trim() !== CONSENT) {
    throw new AppError(
      "DECLINED",
      "You did not accept the notice, so no browser was started.",
      `Run \`linkedin login\` again and type ${CONSENT}, or try \`linkedin demo\`.`,
    );
  }
  const quit = THIS_PLATFORM.name === "darwin" ? "quit that browser (Cmd-Q)" : "close it";
  const guide = `Sign in in the window that opens, and leave "Keep me logged in" ticked. Once you see your feed, ${quit} if it does not close by itself.`;
  terminal.write(layout.sentence(guide));
  await app.site.signIn();
  return {
    json: { signedIn: true, next: "linkedin doctor --live" },
    text: (out) => [`${out.colours.green("✓")} Signed in, and the session has lasted.`, ...out.wrap(NEXT)].join("\n"),
  };
}

export async function logout({ openApp }: Invocation): Promise<Report> {
  const hadSession = await (await openApp()).site.signOut();
  const said = hadSession
    ? "Signed out on this computer. To end the session on LinkedIn too, use its own settings."
    : "There was no session on this computer.";
  return saying({ signedIn: false }, said);
}

const STEPS = [
  ["linkedin demo", "Try it on a local practice site, with no account or key."],
  ["linkedin login", "Sign in, by hand, in a browser window."],
  ["linkedin doctor --live", "See which parts match the site. It sends nothing."],
] as const;

/** What `linkedin` alone says to someone who has not signed in. Nothing for anyone else. */
export async function firstSteps({ loadConfig }: Invocation): Promise<Report | undefined> {
  const { stateDir, profileDir } = await loadConfig();
  const access = new SiteAccess({ path: stateDir, purpose: "" }, true);
  if (existsSync(profileDir) && (await access.hasConsented())) return undefined;
  return {
    json: {},
    text: (layout) =>
      [
        ...layout.wrap("Work your own LinkedIn account from a terminal. To start:"),
        "",
        ...STEPS.flatMap(([command, what], index) => [
          `${index + 1}. ${layout.colours.bold(command)}`,
          `   ${layout.sentence(what, 3)}`,
        ]),
        "",
        "`linkedin --help` lists every command.",
      ].join("\n"),
  };
}
