#!/usr/bin/env node
import { runCommand } from "./program.ts";

/** After this, a command that has not wound down is cut off; its marker keeps the store true. */
const SHUTDOWN_MS = 15_000;
const OUTCOME_UNKNOWN = 5;

const interruption = new AbortController();
let status = OUTCOME_UNKNOWN;

// A signal only asks the work to stop, so that it can store what is true and close the browser.
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(name, () => {
    interruption.abort();
    setTimeout(() => process.exit(status), SHUTDOWN_MS).unref();
  });
}
// A closed terminal or pipe must not end a write half-way.
for (const stream of [process.stdin, process.stdout, process.stderr]) stream.on("error", () => undefined);

process.exitCode = await runCommand(process.argv.slice(2), interruption.signal, (known) => {
  status = known;
});
