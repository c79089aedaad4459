import type { App } from "../app.ts";
import { openLink } from "../approval/open-link.ts";
import { toAppError } from "../errors.ts";
import { type Advice } from "../text/advice.ts";
import { DEADLINE } from "./action-view.ts";
import type { Approvals } from "./approvals.ts";

const NEXT_STEP =
  "Nothing has been sent. Show the user the preview and `approvalUrl`, where they approve it with their passkey, which also carries it out. Then call linkedin_get_action for the outcome. You cannot approve it, and must not try.";

interface Viewed {
  action?: { actionId?: string; status?: string; nextActionId?: string; expiresAt?: string };
  approvalUrl?: string;
  nextStep?: Advice;
}

/** The action that waits, if a tool's result shows one: its own, or the submission that a filled form has prepared. */
async function waitingIn({ book }: App, { action }: Viewed): Promise<string | undefined> {
  const id = action?.status === "PENDING" ? action.actionId : action?.nextActionId;
  return id && (await book.find(id)).status === "PENDING" ? id : undefined;
}

/** Adds `approvalUrl` to a result whose action waits for a passkey. With `opens`, the user's browser is shown it too. */
export async function withApprovalLink(
  result: Viewed,
  app: App,
  approvals: Approvals,
  opens: boolean,
): Promise<Viewed> {
  try {
    const id = await waitingIn(app, result);
    // A page leads on to the next one that waits, so one tab is enough.
    const isFirst = approvals.isIdle;
    const approvalUrl = id && (await approvals.linkFor(app, id));
    if (!approvalUrl) return result;
    // The host is not asked to open it: its own browser may have no passkeys, and its delay would lose the result.
    if (opens && isFirst) void openLink(approvalUrl, app.config);
    return { ...result, approvalUrl, nextStep: [NEXT_STEP, result.action?.expiresAt ? DEADLINE : []] };
  } catch (error) {
    // The action is stored all the same, and its result must say so.
    const { message, advice } = toAppError(error);
    app.log.warn([message, advice]);
    return result;
  }
}
