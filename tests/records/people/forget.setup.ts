import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "../../support/sandbox.ts";

export async function withNotes(box: Sandbox, ...notes: string[]) {
  const { json } = await box.run("jobs", "add", "--title", "Clerk", "--company", "Fernhill");
  for (const note of notes) await box.run("jobs", "mark", json.job.id, "considering", "--note", note);
  return async () => {
    const { jobs } = JSON.parse(readFileSync(join(box.stateDir, "jobs.json"), "utf8"));
    return jobs[0].notes.map(({ text }: { text: string }) => text);
  };
}

export const importContacts = (box: Sandbox, ...rows: string[]) =>
  box.run("contacts", "import", box.file("a.csv", ["First Name,Last Name,URL,Position", ...rows].join("\n")));
