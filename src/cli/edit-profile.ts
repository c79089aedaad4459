import { AppError } from "../errors.ts";
import { parseIntent } from "../linkedin/tasks/index.ts";
import type { Invocation } from "./invocation.ts";
import type { WriteOptions } from "./options.ts";
import type { Report } from "./report.ts";
import { runWrite, write } from "./write.ts";

export interface EditOptions extends WriteOptions {
  headline?: string;
  about?: string;
  aboutFile?: string;
  undo?: boolean;
}

export async function editProfile(invocation: Invocation, options: EditOptions): Promise<Report> {
  const { headline, about, aboutFile, undo } = options;
  if ([headline, about, aboutFile, undo].filter((given) => given !== undefined).length !== 1) {
    throw new AppError(
      "INVALID_INPUT",
      "An edit changes one field.",
      "Give one of --headline, --about, --about-file and --undo.",
    );
  }
  const verb = headline === undefined ? "about" : "headline";
  const report = await (undo
    ? putBack(invocation, options)
    : write(invocation, { verb, subject: "me", text: headline ?? about, file: aboutFile }, options));
  const { text, json } = report;
  if (!text || json.status !== "COMPLETED") return report;
  return { ...report, text: (layout) => `${text(layout)}\n  To put the old text back: linkedin edit-profile --undo` };
}

async function putBack(invocation: Invocation, options: EditOptions): Promise<Report> {
  const app = await invocation.openApp();
  const last = (await app.book.read()).actions.findLast(
    ({ status, intent }) => status === "COMPLETED" && (intent.verb === "headline" || intent.verb === "about"),
  );
  const previous = last?.plan.premise?.previous;
  if (!last) throw new AppError("NOT_FOUND", "No edit has been made with this tool.", "See `linkedin actions list`.");
  if (!previous?.trim() || last.redacted) {
    const cause = last.redacted ? "A person was erased from the old text" : "The field was empty before";
    throw new AppError("WRONG_STATE", `${cause}, so it is not put back.`, "Change it on the site.");
  }
  return runWrite(app, invocation, parseIntent(last.intent.verb, "me", previous), options);
}
