import { AppError, type ErrorCode } from "../errors.ts";
import type { Report } from "./report.ts";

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
