import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Switches, startPracticeSite } from "../../fixtures/practice-site/server.ts";
import { startInTerminal, startPiped } from "./commands/command.ts";

/** How commands are started: each as a process of its own, or in the test's process with a warm browser. */
export interface Launcher {
  startPiped: typeof startPiped;
  startInTerminal: typeof startInTerminal;
}

export type Layout = NonNullable<Switches["layout"]>;
type Settings = Record<string, string | undefined>;

/** A practice site and an empty home, with the built command pointed at both. No setting of the developer's gets in. */
export async function createSandbox(
  switches: Switches = {},
  settings: Settings = {},
  launcher: Launcher = { startPiped, startInTerminal },
) {
  const site = await startPracticeSite(switches);
  const cwd = mkdtempSync(join(tmpdir(), "linkedin-test-"));
  const home = join(cwd, "home");
  const { PATH, HOME, BROWSER_PATH } = process.env;
  const env: Settings = {
    PATH,
    HOME,
    BROWSER_PATH,
    // No link is opened in the developer's own browser.
    BROWSER: "none",
    LINKEDIN_AGENT_HOME: home,
    LINKEDIN_BASE_URL: site.url,
    MIN_NAVIGATION_INTERVAL_MS: "0",
    PAGE_LOADS_PER_DAY_LIMIT: "100000",
    PROFILES_PER_DAY_LIMIT: "100000",
    ...settings,
  };
  const started: { kill(signal: NodeJS.Signals): unknown; done: Promise<unknown> }[] = [];
  const place = () => ({
    cwd,
    env: Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined)),
  });
  const track = <T extends (typeof started)[number]>(command: T) => {
    started.push(command);
    return command;
  };
  const start = (args: string[], input?: string | Buffer) => track(launcher.startPiped(args, place(), input));
  const terminal = (args: string[], columns?: number) => track(launcher.startInTerminal(args, place(), columns));
  const stateDir = join(home, "practice");
  const run = (...args: string[]) => start([...args, "--json"]).done;
  const send = (...args: string[]) => terminal([...args, "--json"]).approveAll();

  return {
    site,
    cwd,
    home,
    stateDir,
    env,
    start,
    terminal,
    /** Runs a command with --json and no terminal. */
    run,
    /** Runs a command with --json in a terminal, and confirms whatever it asks. */
    send,
    /** Prepares a write and approves it for later. Gives its id. */
    async approved(...args: string[]): Promise<string> {
      const { actionId } = (await run(...args)).json;
      const { json } = await send("confirm", actionId, "--later");
      if (json.status !== "CONFIRMED") throw new Error(`Not approved: ${JSON.stringify(json)}`);
      return actionId;
    },
    /** The site's ledger, without thread ids. */
    ledger: () => site.ledger.map(({ thread: _thread, ...entry }) => entry),
    file(name: string, content: string | Buffer) {
      writeFileSync(join(cwd, name), content);
      return join(cwd, name);
    },
    readStore: () => JSON.parse(readFileSync(join(stateDir, "actions.json"), "utf8")),
    writeStore: (store: unknown) => writeFileSync(join(stateDir, "actions.json"), JSON.stringify(store)),
    async close() {
      for (const command of started) command.kill("SIGKILL");
      await Promise.allSettled(started.map(({ done }) => done));
      await site.close();
      rmSync(cwd, { recursive: true, force: true, maxRetries: 10, retryDelay: 200 });
    },
  };
}

export type Sandbox = Awaited<ReturnType<typeof createSandbox>>;
