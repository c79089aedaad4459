import { once } from "node:events";
import { type PracticeSite, startPracticeSite } from "../../fixtures/practice-site/server.ts";
import type { App } from "../app.ts";
import { AppError, reasonOf } from "../errors.ts";
import { parseIntent } from "../linkedin/tasks/index.ts";
import { THIS_PLATFORM } from "../platform.ts";
import { applyWith } from "./apply.ts";
import type { Invocation } from "./invocation.ts";
import { Layout } from "./layout.ts";
import { printReport, type Report } from "./report.ts";
import { withScratchState } from "./scratch.ts";
import { searchWith } from "./search.ts";
import { settingLines } from "./shells.ts";
import { hasTerminal } from "./terminal.ts";
import { runWrite } from "./write.ts";

const KEYWORDS = "Ana Ribeiro";
const INVITATION = parseIntent("connect", "ana-ribeiro", "Hi Ana, I enjoyed your talk. May I add you?");
const MESSAGE = parseIntent("message", "dev-raman", "Hi Dev,\n\nThank you for the introduction! 🙂");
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
  const options = { planner: "auto", dryRun } as const;
  const flag = dryRun ? " --dry-run" : "";
  const steps: [name: string, command: string, run: () => Promise<Report>][] = [
    ["search", `search "${KEYWORDS}"`, () => searchWith(app, KEYWORDS, { ...options, type: "people" })],
    ["connect", `connect ana-ribeiro --note "…"${flag}`, () => runWrite(app, invocation, INVITATION, options)],
    ["message", `message dev-raman "…"${flag}`, () => runWrite(app, invocation, MESSAGE, options)],
    ["jobs", "search analyst --type jobs", () => searchWith(app, "analyst", { ...options, type: "jobs" })],
  ];
  if (!dryRun) {
    await app.answers.set(ANSWERS);
    steps.push(["apply", `jobs apply ${JOB}`, () => applyWith(app, invocation, JOB, options)]);
  }
  const say = (text: string): void => (json ? terminal.write(text) : void process.stdout.write(`${text}\n`));
  const layout = new Layout(json ? process.stderr : process.stdout);
  const planner = app.config.model
    ? `The model ${app.config.model.model} plans.`
    : "No model is configured, so the built-in recipes plan.";
  say(
    layout
      .wrap(`This is a practice site on your own computer, with invented people. Nothing reaches LinkedIn. ${planner}`)
      .join("\n"),
  );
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
      const title = layout.colours.bold("The practice site's own ledger of what it received");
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
