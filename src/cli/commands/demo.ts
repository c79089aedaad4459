import { once } from "node:events";
import { SCRIPTED_GOAL, scriptedModel } from "../../../fixtures/practice-site/scripted-model.ts";
import { type PracticeSite, startPracticeSite } from "../../../fixtures/practice-site/server.ts";
import type { App } from "../../app.ts";
import { Layout } from "../../display/layout.ts";
import { AppError, reasonOf } from "../../errors.ts";
import { OPERATIONS } from "../../operations/index.ts";
import type { Write } from "../../operations/operation.ts";
import { type Platform, THIS_PLATFORM } from "../../system/platform.ts";
import { runGoal } from "../goal.ts";
import { type Invocation, withScratchState } from "../invocation.ts";
import { runSearch } from "../operations.ts";
import { printReport, type Report } from "../report.ts";
import { hasTerminal } from "../terminal.ts";
import { runWrite } from "../write.ts";

const INVITATION = { url: "ana-ribeiro", note: "Hi Ana, I enjoyed your talk. May I add you?" };
const MESSAGE = { url: "dev-raman", text: "Hi Dev,\n\nThank you for the introduction! 🙂" };
const JOB = "4000000001";
const ANSWERS = [
  { question: "Mobile phone number", answer: "912345678" },
  { question: "How many years of work experience do you have with SQL?", answer: "6" },
  { question: "Are you comfortable commuting to this job's location?", answer: "Yes" },
];

export async function demo(
  invocation: Invocation,
  { serve, port }: { serve?: boolean; port?: number },
): Promise<Report> {
  const site = await startPracticeSite({ port }).catch((error) => {
    throw new AppError(
      "INVALID_INPUT",
      `The practice site could not start: ${reasonOf(error)}`,
      "Choose another --port.",
    );
  });
  try {
    if (serve) return await keepServing(invocation, site);
    const config = await invocation.loadConfig({
      ...process.env,
      LINKEDIN_BASE_URL: site.url,
      MIN_NAVIGATION_INTERVAL_MS: "0",
    });
    return await withScratchState(config, async (scratch) =>
      walkThrough(await invocation.openApp(scratch), invocation, site),
    );
  } finally {
    await site.close();
  }
}

async function keepServing({ terminal, signal, json }: Invocation, site: PracticeSite): Promise<Report> {
  const lines = [
    "The practice site is up. In another terminal, point any command at it:",
    ...settingLines("LINKEDIN_BASE_URL", site.url, THIS_PLATFORM).map(({ shell, line }) => `\nIn ${shell}:\n  ${line}`),
    "\nThen, for example:\n  linkedin search engineer\n",
    `What it has received: ${site.url}/practice/ledger\nPress Ctrl-C to stop it.`,
  ];
  const report = { json: { url: site.url, settings: { LINKEDIN_BASE_URL: site.url } }, text: () => lines.join("\n") };
  await printReport(report, json, terminal);
  if (!signal.aborted) await once(signal, "abort");
  return { ...ledgerReport(site), printed: json };
}

async function walkThrough(app: App, invocation: Invocation, site: PracticeSite): Promise<Report> {
  const { terminal, json } = invocation;
  const dryRun = !hasTerminal();
  const here = { ...invocation, openApp: async () => app };
  const [flag, planner] = [dryRun ? " --dry-run" : "", "auto"] as const;
  const search = (type: string, keywords: string) => () => runSearch(here, { type, keywords, planner });
  const write = (entry: { effect: "prepare" }, input: object) => () =>
    runWrite(entry as Write, here, { ...input, planner, dryRun });
  const goal = (): Promise<Report> => {
    say("This goal's model is scripted. With a key, a real model takes its place.");
    const openApp: Invocation["openApp"] = async (_config, changes) =>
      Object.assign(await invocation.openApp(app.config, changes), { model: scriptedModel() });
    return runGoal({ ...invocation, openApp }, SCRIPTED_GOAL, { planner: "recipe", dryRun });
  };
  const { prepareConnectionRequest, prepareMessage, prepareApplication } = OPERATIONS;
  const steps: [name: string, command: string, run: () => Promise<Report>][] = [
    ["search", 'search "Ana Ribeiro"', search("people", "Ana Ribeiro")],
    ["connect", `connect ana-ribeiro --note "…"${flag}`, write(prepareConnectionRequest, INVITATION)],
    ["message", `message dev-raman "…"${flag}`, write(prepareMessage, MESSAGE)],
    ["goal", `agent run "${SCRIPTED_GOAL}"${flag}`, goal],
    ["jobs", "search analyst --type jobs", search("jobs", "analyst")],
  ];
  if (!dryRun) {
    await app.answers.set(ANSWERS);
    steps.push(["apply", `jobs apply ${JOB}`, write(prepareApplication, { url: JOB })]);
  }
  const say = (text: string): void => (json ? terminal.write(text) : void process.stdout.write(`${text}\n`));
  const layout = new Layout(json ? process.stderr : process.stdout);
  const whoPlans = app.config.model
    ? `The model ${app.config.model.model} plans.`
    : "No model is configured, so the built-in plans are used.";
  const where = "This is a practice site on your own computer, with invented people. Nothing reaches LinkedIn.";
  say(layout.sentence(`${where} ${whoPlans}`));
  const results: Record<string, unknown> = {};
  for (const [name, command, run] of steps) {
    say(layout.colours.cyan(`\n$ linkedin ${command}`));
    const report = await run();
    if (report.error && report.error.code !== "DECLINED") return report;
    results[name] = report.json;
    if (!json) await printReport(report, false, terminal);
  }
  if (dryRun) say("\nIn a terminal, the demo goes on to apply for one: linkedin jobs apply <id>");
  return ledgerReport(site, results);
}

function ledgerReport({ ledger }: PracticeSite, results: Record<string, unknown> = {}): Report {
  return {
    json: { ...results, ledger },
    text(layout) {
      const entries = ledger.flatMap(({ kind, to, text }) => [
        ...layout.wrap(`${kind} to ${to}`),
        ...(text ? layout.quote(text) : []),
      ]);
      const title = layout.colours.bold("What the practice site has received");
      return [
        "",
        title,
        ...(entries.length > 0 ? entries : ["Nothing."]),
        "",
        "For your own account, start with `linkedin login`.",
      ].join("\n");
    },
  };
}

interface ShellLine {
  shell: string;
  line: string;
}

/**
 * The line that sets a variable, for each shell that the user may have. Which one another terminal runs cannot be
 * known, and after a line for the wrong one a rehearsal would go to the real site. `value` holds no quotes or spaces.
 */
export function settingLines(name: string, value: string, platform: Pick<Platform, "name" | "env">): ShellLine[] {
  const posix = `export ${name}=${value}`;
  const powershell = { shell: "PowerShell", line: `$env:${name} = "${value}"` };
  if (platform.name !== "win32") return [{ shell: "bash, zsh or fish", line: posix }, powershell];
  const gitBash = platform.env.MSYSTEM ? [{ shell: "Git Bash", line: posix }] : [];
  return [...gitBash, powershell, { shell: "cmd", line: `set "${name}=${value}"` }];
}
