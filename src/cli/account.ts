import { AppError } from "../errors.ts";
import { readAccount } from "../linkedin/reads/profile.ts";
import { THIS_PLATFORM } from "../platform.ts";
import type { Invocation } from "./invocation.ts";
import { Layout } from "./layout.ts";
import { type Report, saying } from "./report.ts";
import { requireTerminal } from "./terminal.ts";

const CONSENT = "I UNDERSTAND";
const NOTICE = [
  "LinkedIn's User Agreement (section 8.2) forbids automated access, and that includes this tool. LinkedIn may restrict or close your account for using it. The tool does not hide from LinkedIn, and nobody can promise that your account is safe.",
  "You sign in yourself, in a browser window. The tool never sees your password. The session is kept in a browser profile on this computer: anyone who can read that folder can act as you.",
];
const NEXT = "Next: `linkedin doctor --live` reads a few pages, sends nothing, and says which parts match the site.";

export async function login({ terminal, openApp }: Invocation): Promise<Report> {
  requireTerminal("`linkedin login`");
  const app = await openApp();
  const layout = new Layout(process.stderr);
  terminal.write(NOTICE.map((paragraph) => `${layout.wrap(paragraph).join("\n")}\n`).join("\n"));
  if ((await terminal.ask(`Type ${CONSENT} to go on`)).trim() !== CONSENT) {
    throw new AppError(
      "DECLINED",
      "You did not accept the notice, so no browser was started.",
      `Run \`linkedin login\` again and type ${CONSENT}, or try \`linkedin demo\`.`,
    );
  }
  const quit = THIS_PLATFORM.name === "darwin" ? "quit that browser (Cmd-Q)" : "close it";
  const guide = `Sign in in the window that opens, and leave "Keep me logged in" ticked. Once you see your feed, ${quit} if it does not close by itself.`;
  terminal.write(layout.wrap(guide).join("\n"));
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

export async function whoami({ openApp }: Invocation): Promise<Report> {
  const app = await openApp();
  const { name, url } = await app.read("recipe", ({ viewer }) => readAccount(viewer));
  const where = app.config.practiceOrigin ? ", on the practice site" : "";
  return saying({ signedIn: true, account: { name, url } }, `Signed in as ${name} (${url})${where}.`);
}
