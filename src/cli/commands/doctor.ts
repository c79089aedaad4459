import { accessSync, constants, statSync } from "node:fs";
import { createApp } from "../../app.ts";
import { locateBrowser, refuseUnfit, versionOf } from "../../browser/locate.ts";
import { AppError, type ErrorCode, toAppError } from "../../errors.ts";
import { type Config, howToAddModel } from "../../settings/config.ts";
import { makePrivateFolder, writing } from "../../store/folder.ts";
import { isSupportedNode, SUPPORTED_NODE } from "../../system/node-version.ts";
import { THIS_PLATFORM } from "../../system/platform.ts";
import { type Invocation, withScratchState } from "../invocation.ts";
import type { Report } from "../report.ts";

export interface Check {
  name: string;
  status: "ok" | "failed" | "skipped";
  detail: string;
  code?: ErrorCode;
  /** How to mend it. */
  hint?: string;
}

/** A doctor's findings. It fails with the first failed check's code. */
export function checksReport(checks: Check[], hint: string): Report {
  const failed = checks.filter(({ status }) => status === "failed");
  const [first] = failed;
  return {
    json: { checks: checks.map((check) => ({ ...check, ok: check.status !== "failed" })) },
    error:
      first &&
      new AppError(first.code ?? "CHECK_FAILED", `Not in order: ${failed.map(({ name }) => name).join(", ")}.`, hint),
    text(layout) {
      const { green, red, dim } = layout.colours;
      const marks = { ok: green("✓"), failed: red("✗"), skipped: dim("-") };
      const indent = Math.max(...checks.map(({ name }) => name.length)) + 4;
      return checks
        .map(({ name, status, detail, hint: mend }) => {
          const lines = [detail, ...(mend ? [mend] : [])].flatMap((line) => layout.wrap(line, indent));
          return `${marks[status]} ${name.padEnd(indent - 2)}${lines.join(`\n${" ".repeat(indent)}`)}`;
        })
        .join("\n");
    },
  };
}

export async function doctor(invocation: Invocation): Promise<Report> {
  const { terminal, signal } = invocation;
  const checks: Check[] = [];
  const check = async (name: string, run: () => Promise<string>): Promise<void> => {
    terminal.progress(`Checking: ${name}`);
    try {
      checks.push({ name, status: "ok", detail: await run() });
    } catch (thrown) {
      signal.throwIfAborted();
      const { code, message, hint } = toAppError(thrown);
      checks.push({ name, status: "failed", detail: message, code, hint });
    }
  };
  const loading = invocation.loadConfig();
  await check("settings", async () => {
    const { practiceOrigin, slips } = await loading;
    if (slips.length > 0) throw new AppError("INVALID_CONFIG", slips.join(" "), ".env.example lists every setting.");
    return practiceOrigin ? `valid, for the practice site at ${practiceOrigin}` : "valid";
  });
  await check("node", async () => checkNode());
  // The first check has reported why the settings did not load.
  const config = await loading.catch(() => undefined);
  if (config) {
    await check("browser", () => checkBrowser(invocation, config));
    await check("state", () => checkState(invocation, config));
    await check("model", () => checkModel(invocation, config));
  } else {
    for (const name of ["browser", "state", "model"])
      checks.push({ name, status: "skipped", detail: "needs valid settings" });
  }
  return checksReport(checks, "Each line above says how to mend it.");
}

function checkNode(): string {
  const { node } = process.versions;
  if (isSupportedNode(node)) return `Node ${node}`;
  throw new AppError("CHECK_FAILED", `Node ${node} is not supported.`, `Install Node ${SUPPORTED_NODE}.`);
}

async function checkBrowser({ openApp }: Invocation, config: Config): Promise<string> {
  const path = locateBrowser(config.settings);
  await refuseUnfit(path, config.profileDir);
  await withScratchState(config, async (scratch) => (await openApp(scratch)).site.tryBrowser());
  return [path, await versionOf(path), "starts"].filter(Boolean).join(", ");
}

async function checkState({ openApp }: Invocation, config: Config): Promise<string> {
  const { stateDir } = config;
  makePrivateFolder(stateDir);
  writing(stateDir, () => accessSync(stateDir, constants.W_OK));
  const { book, site } = await openApp(config);
  const { pause } = await site.access.holds();
  const { firstBadLine, path } = await book.audit("");
  if (firstBadLine)
    throw new AppError(
      "STORE_DAMAGED",
      `The audit log is altered or incomplete at line ${firstBadLine} of ${path}.`,
      "See `linkedin actions audit`.",
    );
  const isShared = THIS_PLATFORM.name !== "win32" && (statSync(stateDir).mode & 0o077) !== 0;
  return [
    stateDir,
    isShared && "other users can look into it: run `chmod 700` on it",
    pause && "paused: see `linkedin status`",
  ]
    .filter(Boolean)
    .join("; ");
}

async function checkModel({ terminal, signal }: Invocation, config: Config): Promise<string> {
  const { model } = createApp({ config, purpose: "doctor", log: terminal, signal });
  if (!model || !config.model)
    return `none is configured, so the built-in plans are used. You can add one. ${howToAddModel()}`;
  // As long as the longest real request, so that a context that is too small shows here.
  const { text, finished } = await model.complete({
    system: "Reply with the word OK.",
    messages: [{ role: "user", content: "Are you there? ".repeat(350) }],
  });
  if (!finished || !text.trim()) {
    throw new AppError(
      "MODEL_UNAVAILABLE",
      `${config.model.model} gave a reply that is ${finished ? "empty" : "cut off"}, so it could give no plan.`,
      "It may spend its whole reply on thinking. Choose a model that need not think, or give it a larger context.",
    );
  }
  return `${config.model.model} answers at ${new URL(config.model.baseUrl).host}`;
}
