import { AppError } from "../errors.ts";
import { readAccount } from "../linkedin/profile.ts";
import type { Invocation } from "./invocation.ts";
import { Layout } from "./layout.ts";
import { type Report, saying } from "./report.ts";
import { requireTerminal } from "./terminal.ts";

const CONSENT = "I UNDERSTAND";
const NOTICE = [
  "LinkedIn's User Agreement (section 8.2) forbids automated access, and that includes this tool. LinkedIn may restrict or close your account for using it. The tool does not hide from LinkedIn, and nobody can promise that your account is safe.",
  "You sign in yourself, in a browser window. The tool never sees your password. The session is kept in a browser profile on this computer: anyone who can read that folder can act as you.",
];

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
  await app.site.signIn();
  return {
    json: { signedIn: true },
    text: ({ colours }) => `${colours.green("✓")} Signed in. Try \`linkedin whoami\`.`,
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
