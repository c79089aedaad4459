import { findEvidence, type Proof } from "../agent/evidence.ts";
import { AppError, toAppError } from "../errors.ts";
import { readAccount } from "../linkedin/profile/read-profile.ts";
import { kindOf } from "../linkedin/tasks/index.ts";
import { type Action, doubt } from "./action.ts";
import { resultOf, type WriteResult } from "./result.ts";
import type { Services } from "./services.ts";
import { confirmOutcome, learnerFor } from "./words.ts";

const MAX_CHECK_MS = 10_000;

/** Looks for evidence of an action whose outcome is unknown. It only reads, and finding none proves nothing. */
export async function checkAction(services: Services, action: Action): Promise<WriteResult> {
  const { book, site, settings, log, signal } = services;
  const { intent, subject, marker } = action;
  let proof: Proof | undefined;
  let unconfirmed: AppError | undefined;
  try {
    proof = await site.visitUncapped(async (viewer) => {
      log.progress("Checking whether it went through");
      const account = await readAccount(viewer);
      if (account.url !== action.account.url) {
        throw new AppError(
          "LOGIN_REQUIRED",
          `This action is ${action.account.url}'s, and another account is signed in.`,
          "Sign in as that account.",
        );
      }
      const timeoutMs = Math.min(settings.EVIDENCE_TIMEOUT_MS, MAX_CHECK_MS);
      const task = kindOf(intent.verb).create(intent, action.plan.premise);
      const learner = await learnerFor(services, viewer, task, { mode: action.plan.mode, stage: "proving" });
      const found = await findEvidence(viewer, {
        task,
        account,
        subject,
        baseline: marker?.baseline ?? null,
        timeoutMs,
      });
      if (found) unconfirmed = await confirmOutcome(learner, action);
      return found;
    });
  } catch (error) {
    const cause = toAppError(error, signal);
    if (cause.class === "stop" || cause.code === "BROWSER_BUSY" || cause.code === "STORE_BUSY")
      return resultOf(action, cause);
    return resultOf(action, doubt(`The check did not finish (${cause.code}).`));
  }
  if (unconfirmed) return resultOf(action, unconfirmed);
  if (!proof) return resultOf(action, doubt("The site still does not show it."));
  return book.change(({ get, move }) => {
    const now = get(action.id);
    const warnings = [...(now.warnings ?? []), ...proof.warnings];
    const found = { evidence: proof.evidence, warnings: warnings.length > 0 ? warnings : undefined };
    if (now.status === "OUTCOME_UNKNOWN") move(Object.assign(now, found), "COMPLETED");
    return resultOf(now);
  }, "optional");
}
