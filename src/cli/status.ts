import { isOpen } from "../actions/action.ts";
import { allowances } from "../actions/limits.ts";
import { actionSummary } from "../actions/result.ts";
import { actionTable } from "./action-list.ts";
import type { Invocation } from "./invocation.ts";
import type { Report } from "./report.ts";
import { requireTerminal } from "./terminal.ts";

const INDENT = 11;

export async function status({ openApp }: Invocation): Promise<Report> {
  const { book, site, settings, config } = await openApp();
  const [{ actions }, { pause, invitationsHeldUntil }] = await Promise.all([book.read(), site.standing.holds()]);
  const waiting = actions.filter(isOpen);
  const unknown = actions.filter((action) => action.status === "OUTCOME_UNKNOWN");
  const executing = actions.filter((action) => action.status === "EXECUTING");
  const caps = allowances(actions, settings);
  const unsettled = [...unknown, ...executing, ...waiting];
  return {
    json: {
      waiting: waiting.map(actionSummary),
      unknown: unknown.map(actionSummary),
      executing: executing.map(actionSummary),
      allowance: Object.fromEntries(caps.map(({ name, limit, used, left }) => [name, { limit, used, left }])),
      paused: pause !== undefined,
      pause,
      invitationsHeldUntil,
    },
    text: (layout) =>
      [
        layout.fields(
          [
            ["Site", config.practiceOrigin && `the practice site at ${config.practiceOrigin}`],
            ["Paused", pause && `since ${pause.since}: ${pause.reason} Lift it with \`linkedin resume\`.`],
            ["Held", invitationsHeldUntil && `invitations, by the site's weekly limit, until ${invitationsHeldUntil}`],
            ["Waiting", waiting.length > 0 ? `${waiting.length}; see \`linkedin confirm\`` : "nothing"],
            ["Unknown", unknown.length > 0 ? `${unknown.length}; see \`linkedin actions check <id>\`` : "nothing"],
            ["Allowance", caps.map(({ left, limit, what }) => `${left} left of ${limit} ${what}`)],
          ],
          INDENT,
        ),
        ...(unsettled.length > 0 ? [actionTable(unsettled, layout)] : []),
      ].join("\n\n"),
  };
}

export async function resume({ openApp }: Invocation): Promise<Report> {
  requireTerminal("`linkedin resume`");
  const { standing } = (await openApp()).site;
  const { pause, invitationsHeldUntil } = await standing.holds();
  const resumed = Boolean(pause ?? invitationsHeldUntil);
  if (resumed) await standing.resume();
  return {
    json: { resumed },
    text: () => (resumed ? "Resumed. If the site says stop again, so will this tool." : "Nothing was paused."),
  };
}
