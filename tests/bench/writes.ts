import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { threadId } from "../../fixtures/practice-site/people.ts";
import { locateBrowser } from "../../src/browser/locate.ts";
import { ORDINARY, ORDINARY_ANSWERS, storeAnswers } from "../support/applying.ts";
import { ROOT } from "../support/commands/command.ts";
import { countedWrite } from "../support/pages/page-loads.ts";
import { createSandbox, type Sandbox } from "../support/sandbox.ts";
import { atMostTimes, compare, type Figure, timesFigure } from "./figures.ts";

const RUNS = 7;
const MESSAGE = ["message", "dev-raman", "Hello"];

/** Each gives the command to confirm, once it has done what comes before it. */
const WRITES: { what: string; most: number; command: (box: Sandbox) => Promise<string[]> }[] = [
  { what: "a message", most: 3, command: async () => MESSAGE },
  {
    what: "a reply",
    most: 3,
    command: async () => ["reply", `https://www.linkedin.com/messaging/thread/${threadId("inmail")}/`, "Yes."],
  },
  { what: "an invitation", most: 4, command: async () => ["connect", "ana-ribeiro", "--note", "Hello"] },
  {
    what: "an application, where Easy Apply is a button",
    most: 3,
    command: (box) => application(box, "classic"),
  },
  { what: "an application, where it is a link to a page", most: 4, command: (box) => application(box, "new") },
  {
    what: "a message prepared earlier, then `confirm`",
    most: 5,
    command: async (box) => ["confirm", (await box.run(...MESSAGE)).json.actionId],
  },
];

async function application(box: Sandbox, layout: "classic" | "new"): Promise<string[]> {
  box.site.set({ layout });
  await storeAnswers(box, ORDINARY_ANSWERS);
  return ["jobs", "apply", ORDINARY];
}

async function inSandbox<T>(work: (box: Sandbox) => Promise<T>): Promise<T> {
  const box = await createSandbox();
  return work(box).finally(() => box.close());
}

function loadsFigure(what: string, loads: number, most: number): Figure {
  return { what: `Page loads: ${what}`, ours: `${loads}`, target: `at most ${most}`, holds: loads <= most };
}

async function loadFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const waits: number[] = [];
  for (const { what, most, command } of WRITES) {
    const { status, loads, afterCode } = await inSandbox(async (box) => countedWrite(box, ...(await command(box))));
    if (status !== "COMPLETED") throw new Error(`${what} ended as ${status}`);
    figures.push(loadsFigure(what, loads, most));
    waits.push(afterCode);
  }
  return [...figures, loadsFigure("between the typed code and the write", Math.max(...waits), 0)];
}

async function messageTimes(box: Sandbox, slug: string): Promise<[number, number]> {
  const browser = locateBrowser({ BROWSER_PATH: process.env.BROWSER_PATH });
  const script = [
    join(ROOT, "tests/bench/bare-message.mjs"),
    browser,
    join(box.cwd, "bare"),
    `${box.site.url}/in/${slug}/`,
  ];
  const text = () => `Note ${box.site.ledger.length}`;
  const ours = async () => {
    const { json } = await box.send("message", slug, text());
    if (json.status !== "COMPLETED") throw new Error(`The message failed: ${JSON.stringify(json)}`);
  };
  const bare = () => promisify(execFile)(process.execPath, [...script, text()], { env: box.env });
  const times = await compare(RUNS, ours, bare);
  if (box.site.ledger.length !== 2 * RUNS) throw new Error(`${box.site.ledger.length} messages went, not ${2 * RUNS}`);
  return times;
}

/** A first message has no history to wait for. */
async function firstMessageFigure(): Promise<Figure> {
  const ms = await inSandbox(async (box) => {
    const arrived = new Promise<number>((resolve) => box.site.onWrite(() => resolve(performance.now())));
    const command = box.terminal(["message", "elif-demir", "Hello"]);
    await command.approve();
    const typed = performance.now();
    await command.done;
    if (box.site.ledger.length !== 1) throw new Error(`The first message failed: ${command.screen()}`);
    return Math.round((await arrived) - typed);
  });
  return {
    what: "From the typed code to the write, for a first message",
    ours: `${ms} ms`,
    target: "under 1500 ms",
    holds: ms < 1500,
  };
}

/** Confirmed writes, on the practice site. */
export async function writeFigures(): Promise<Figure[]> {
  const timesFor = (slug: string) => inSandbox((box) => messageTimes(box, slug));
  return [
    ...(await loadFigures()),
    atMostTimes("A whole confirmed message", 1.5, await timesFor("nora-quist")),
    await firstMessageFigure(),
    // We wait for that history twice, and the script once: we need the last message from before the write.
    timesFigure("The same, where the conversation's history comes 1.2 s late", await timesFor("dev-raman")),
  ];
}
