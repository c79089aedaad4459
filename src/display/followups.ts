import type { FollowUp } from "../records/people/followups.ts";
import type { Layout } from "./layout.ts";

/** What `followups --dismiss` takes. */
export function idOfFollowUp({ actionId, job }: Pick<FollowUp, "actionId" | "job">): string | undefined {
  return actionId ?? job?.id;
}

/** A row for each, and under it the start of what was written and the command that looks for an answer. */
export function drawFollowUps(followUps: FollowUp[], layout: Layout): string {
  const [heading, ...rows] = layout
    .table(
      [{ whole: "Id" }, { whole: "Days" }, { whole: "Kind" }, "For", "Company"],
      followUps.map((row) => [
        idOfFollowUp(row),
        row.sentAt ? `${row.days}` : "?",
        row.kind,
        row.subject.name,
        row.company,
      ]),
    )
    .split("\n");
  const lines = followUps.flatMap(({ text, command }, at) => [
    rows[at],
    ...(text ? [layout.line(`  "${text}"`)] : []),
    layout.colours.dim(`  ${command}`),
  ]);
  return [heading, ...lines].join("\n");
}
