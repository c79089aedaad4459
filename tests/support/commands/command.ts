import { spawn } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import pty from "@lydell/node-pty";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const MAIN = join(ROOT, "dist/src/cli/main.js");

export interface Place {
  cwd: string;
  env: Record<string, string | undefined>;
}

export interface Finished {
  /** Null when a signal ended it. */
  status: number | null;
  stdout: string;
  stderr: string;
  /** Standard output, parsed, if the command had --json. */
  json: ReturnType<typeof JSON.parse>;
}

export function finished(args: string[], status: number | null, stdout: string, stderr: string): Finished {
  return { status, stdout, stderr, json: args.includes("--json") && stdout ? JSON.parse(stdout) : undefined };
}

/** Starts the built command without a terminal. */
export function startPiped(args: string[], { cwd, env }: Place, input: string | Buffer = "") {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  // A command may end without reading its input.
  child.stdin.on("error", () => undefined).end(input);
  const done = new Promise<number | null>((resolve) => child.on("close", resolve)).then((status) =>
    finished(args, status, output.stdout, output.stderr),
  );
  return { pid: child.pid as number, output, done, kill: (signal: NodeJS.Signals) => void child.kill(signal) };
}

let terminals = 0;

/** Starts the built command in a pseudo-terminal. With --json its standard output goes to a file, as a script's would. */
export function startInTerminal(args: string[], { cwd, env }: Place, columns = 100) {
  const file = join(cwd, `.stdout-${process.pid}-${terminals++}`);
  const redirect = args.includes("--json") ? ' > "$STDOUT_FILE"' : "";
  const child = pty.spawn("/bin/sh", ["-c", `exec "$@"${redirect}`, "sh", process.execPath, MAIN, ...args], {
    cwd,
    env: { ...env, TERM: "xterm-256color", STDOUT_FILE: file },
    cols: columns,
    rows: 50,
  });
  const ended = new Promise<number | null>((resolve) =>
    child.onExit(({ exitCode, signal }) => resolve(signal ? null : exitCode)),
  ).then((status) => {
    const stdout = redirect ? readFileSync(file, "utf8") : "";
    rmSync(file, { force: true });
    return { status, stdout };
  });
  return atTerminal(args, {
    pid: child.pid,
    ended,
    onData: (listener) => child.onData(listener),
    write: (keys) => child.write(keys),
    kill: (signal) => child.kill(signal),
  });
}

export interface TerminalCommand {
  pid: number;
  ended: Promise<{ status: number | null; stdout: string }>;
  onData(listener: (chunk: string) => void): unknown;
  write(keys: string): unknown;
  kill(signal: NodeJS.Signals): void;
}

/** A person at the terminal of a running command: what they see, and what they type. */
export function atTerminal(args: string[], child: TerminalCommand) {
  let raw = "";
  let readUpTo = 0;
  let hasEnded = false;
  let wake = () => {};
  child.onData((chunk) => {
    raw += chunk;
    wake();
  });
  const screen = () => stripVTControlCharacters(raw).replaceAll("\r", "");
  const done = child.ended.then(({ status, stdout }) => {
    hasEnded = true;
    wake();
    return { ...finished(args, status, stdout, screen()), screen: screen(), raw };
  });

  /** The next appearance of `pattern` on the screen, or nothing if the command ends first. */
  async function expect(pattern: RegExp) {
    for (;;) {
      const text = screen();
      const match = pattern.exec(text.slice(readUpTo));
      if (match) {
        readUpTo += match.index + match[0].length;
        return match;
      }
      if (hasEnded) return undefined;
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  }

  /** Types a line at the prompt on show, and waits until it has been taken. */
  async function answer(line: string) {
    child.write(`${line}\r`);
    await expect(/\n/);
  }

  /** Confirms the next preview as a person would, and says whether there was one. */
  async function approve(change = (code: string) => code) {
    if (!(await expect(/Proceed\? \(y\/N\)/))) return false;
    await answer("y");
    const code = (await expect(/Type the code ([A-Z0-9]{6}) to confirm/))?.[1];
    if (code) await answer(change(code));
    return code !== undefined;
  }

  /** Confirms every preview until the command ends. */
  async function approveAll() {
    let confirmations = 0;
    while (await approve()) confirmations++;
    return { ...(await done), confirmations };
  }

  return {
    pid: child.pid,
    done,
    screen,
    expect,
    answer,
    approve,
    approveAll,
    type: (keys: string) => child.write(keys),
    kill: (signal: NodeJS.Signals) => hasEnded || child.kill(signal),
  };
}
