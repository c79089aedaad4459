import { AsyncLocalStorage } from "node:async_hooks";
import { join } from "node:path";
import { PassThrough, Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import type { Launcher } from "../sandbox.ts";
import { atTerminal, finished, type Place, ROOT } from "./command.ts";
import { inWarmBrowser } from "./warm-browser.ts";

// The built command, run in the test's own process. It sees its own streams, environment and folder, as a process
// would, and its prompts are answered by typing. Relative paths of files are not supported.

interface Surroundings {
  stdin: PassThrough;
  stdout: Writable;
  stderr: Writable;
  env: Place["env"];
  cwd(): string;
}

const PROGRAM = pathToFileURL(join(ROOT, "dist/src/cli/program.js")).href;
const current = new AsyncLocalStorage<Surroundings>();

for (const name of ["stdin", "stdout", "stderr", "env", "cwd"] as const) {
  const own = Object.getOwnPropertyDescriptor(process, name) as PropertyDescriptor;
  let value = own.value;
  Object.defineProperty(process, name, {
    configurable: true,
    enumerable: true,
    get: () => current.getStore()?.[name] ?? value ?? own.get?.call(process),
    set(next) {
      value = next;
    },
  });
}

function sink(take: (text: string) => void, columns?: number) {
  const stream = new Writable({
    write(chunk, _encoding, done) {
      take(String(chunk));
      done();
    },
  });
  // A prompt ends its output when it is answered, which the real streams ignore.
  stream.end = () => stream;
  const ignored = () => true;
  const screen = { isTTY: true, columns, rows: 50, cursorTo: ignored, moveCursor: ignored, clearLine: ignored };
  return columns ? Object.assign(stream, screen) : stream;
}

function run(args: string[], { cwd, env }: Place, streams: Omit<Surroundings, "env" | "cwd">) {
  const interruption = new AbortController();
  const status: Promise<number> = import(PROGRAM).then(({ runCommand }) =>
    inWarmBrowser(
      () => current.run({ ...streams, env, cwd: () => cwd }, runCommand, args, interruption.signal),
      interruption.signal,
    ),
  );
  // Any signal only interrupts. A test that needs a real kill uses `processSandbox`.
  return { pid: process.pid, status, kill: () => interruption.abort() };
}

export const IN_PROCESS: Launcher = {
  startPiped(args, place, input = "") {
    const output = { stdout: "", stderr: "" };
    const { pid, status, kill } = run(args, place, {
      stdin: new PassThrough().end(input),
      stdout: sink((text) => (output.stdout += text)),
      stderr: sink((text) => (output.stderr += text)),
    });
    const done = status.then((code) => finished(args, code, output.stdout, output.stderr));
    return { pid, output, done, kill };
  },

  startInTerminal(args, { cwd, env }, columns = 100) {
    let show = (_text: string) => {};
    let stdout = "";
    const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => stdin });
    const screen = () => sink((text) => show(text), columns);
    const streams = {
      stdin,
      stderr: screen(),
      stdout: args.includes("--json") ? sink((text) => (stdout += text)) : screen(),
    };
    const { pid, status, kill } = run(args, { cwd, env: { ...env, TERM: "xterm-256color" } }, streams);
    return atTerminal(args, {
      pid,
      kill,
      ended: status.then((code) => ({ status: code, stdout })),
      onData: (listener) => (show = listener),
      write: (keys) => setImmediate(() => stdin.write(keys)),
    });
  },
};
