import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { locateBrowser } from "../../src/browser/locate.ts";
import { ROOT } from "../support/commands/command.ts";
import { click, plan, type Reply, serveModel, TYPE } from "../support/model-endpoint.ts";
import { createSandbox, type Sandbox } from "../support/sandbox.ts";
import { atMostTimes, compare, type Figure } from "./figures.ts";
import { noteUsage, succeeding } from "./processes.ts";

async function timeFigures(box: Sandbox): Promise<Figure[]> {
  // The same bare environment for both sides: a variable such as NODE_EXTRA_CA_CERTS can double Node's start.
  const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { env: box.env });
  const emptyNode = () => node("-e", "");
  const browser = locateBrowser({ BROWSER_PATH: process.env.BROWSER_PATH });
  const urls = ["/in/me/", "/in/ana-ribeiro/", "/preload/custom-invite/?vanityName=ana-ribeiro"].map(
    (path) => box.site.url + path,
  );
  const bare = () => node(join(ROOT, "tests/bench/bare-playwright.mjs"), browser, join(box.cwd, "bare"), ...urls);
  const dryRun = await compare(9, () => succeeding(box, "connect", "ana-ribeiro", "--dry-run"), bare);
  const help = await compare(21, () => succeeding(box, "--help"), emptyNode);
  return [atMostTimes("`connect --dry-run`", 1.5, dryRun), atMostTimes("`--help`", 3, help)];
}

/** The model here is a script: what is measured is what the product asks of it. */
async function modelFigures(box: Sandbox): Promise<Figure[]> {
  let replies: Reply[] = [];
  const model = await serveModel(() => replies.shift() ?? { http: 400 });
  const usage = noteUsage(box);
  Object.assign(box.env, model.settings);
  const callsOf = async (args: string[], ...script: Reply[]) => {
    replies = script;
    const { status, json } = await box.send(...args);
    if (status !== 0) throw new Error(`${args.join(" ")} failed: ${JSON.stringify(json)}`);
    return json.usage.modelCalls;
  };
  const invite = plan(click("Connect"), click("Add a note"), TYPE, click("Send"));
  try {
    const writes = [
      await callsOf(["connect", "ana-ribeiro", "--note", "Hello"], invite),
      await callsOf(["message", "dev-raman", "Hello"], plan(click("Message"), TYPE, click("Send"))),
    ];
    const reads = [await callsOf(["search", "engineer"]), await callsOf(["profile", "cleo-marsh"])];
    box.site.set({ labels: { addNote: "Say something" } });
    const underMore = { ...invite, actions: [click("More"), ...invite.actions] };
    await callsOf(
      ["connect", "cleo-marsh", "--note", "Hello", "--dry-run"],
      underMore,
      "Not a plan. ".repeat(100),
      plan(click("Say something")),
    );

    const tokens = Math.max(...model.bodies.map((body) => countTokens(body)));
    const bytes = Math.max(...model.bodies.map((body) => Buffer.byteLength(body)));
    const megabytes = Math.max(
      ...usage()
        .slice(0, 2)
        .map((used) => used.megabytes),
    );
    return [
      {
        what: "The largest whole request, a corrected re-plan",
        ours: `${tokens} tokens, ${bytes} bytes`,
        target: "at most 1,500; under 7,000",
        holds: tokens <= 1500 && bytes < 7000,
      },
      {
        what: "Model calls for a write; for a read",
        ours: `${Math.max(...writes)}; ${Math.max(...reads)}`,
        target: "1; 0",
        holds: Math.max(...writes) === 1 && Math.max(...reads) === 0,
      },
      {
        what: "Node's peak memory in a write",
        ours: `${Math.round(megabytes)} MB`,
        target: "under 300 MB",
        holds: megabytes < 300,
      },
    ];
  } finally {
    model.close();
  }
}

/** Whole commands, on the practice site. */
export async function commandFigures(): Promise<Figure[]> {
  const box = await createSandbox();
  try {
    return [...(await timeFigures(box)), ...(await modelFigures(box))];
  } finally {
    await box.close();
  }
}
