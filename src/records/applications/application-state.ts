import { type Action, hasSentEarly, type Status } from "../../actions/action.ts";
import { jobIdOf } from "../../linkedin/urls.ts";
import type { ApplicationState } from "../tracker/statuses.ts";

const WHILE_SUBMITTING: Partial<Record<Status, ApplicationState>> = {
  PENDING: "READY_TO_SUBMIT",
  CONFIRMED: "CONFIRMED",
  EXECUTING: "SUBMITTING",
  COMPLETED: "SUBMITTED",
};

/** The states in which it has gone or may have, the surest last. */
const PERHAPS_SENT: ApplicationState[] = ["SUBMITTING", "SUBMISSION_UNCERTAIN", "SUBMITTED"];

export function mayBeSent(state: ApplicationState): boolean {
  return PERHAPS_SENT.includes(state);
}

export function isApplying({ intent }: Pick<Action, "intent">): boolean {
  return intent.verb === "fill" || intent.verb === "submit";
}

/** An application's state is never stored: it is what its deciding action says. */
export function stateOf(action: Action): ApplicationState {
  const { intent, status, error, evidence } = action;
  if (hasSentEarly(action)) return "SUBMITTED";
  if (status === "OUTCOME_UNKNOWN") return "SUBMISSION_UNCERTAIN";
  // An action is cancelled with evidence when the site shows that it was done by other means.
  if (status === "CANCELLED") return evidence ? "SUBMITTED" : "ABANDONED";
  if (status !== "FAILED") return (intent.verb === "submit" && WHILE_SUBMITTING[status]) || "PREPARING";
  if (error?.code === "EXTERNAL_APPLICATION") return "EXTERNAL";
  return error?.code === "NEEDS_INPUT" ? "NEEDS_USER_INPUT" : "FAILED";
}

/** For each job its latest action, unless an earlier one has, or may have, submitted. */
export function decidingActions(actions: Action[]): Map<string, Action> {
  const weight = (action: Action): number => PERHAPS_SENT.indexOf(stateOf(action));
  const deciding = new Map<string, Action>();
  for (const action of actions.filter(isApplying)) {
    const id = jobIdOf(action.subject.url) ?? "";
    const earlier = deciding.get(id);
    const hasSent = earlier?.intent.verb === "submit" && earlier.status === "COMPLETED";
    if (!earlier || (!hasSent && weight(action) >= weight(earlier))) deciding.set(id, action);
  }
  return deciding;
}
