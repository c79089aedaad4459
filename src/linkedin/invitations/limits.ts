import { AppError } from "../../errors.ts";
import { localTime } from "../../system/local-time.ts";
import { say, step } from "../../text/advice.ts";
import type { Holds } from "../session/site-access.ts";

// The site's limits on invitations.

export function invitationLimit(): AppError {
  return new AppError("INVITATION_LIMIT", "LinkedIn says that you have reached its weekly invitation limit.", [
    say`Invitations are held for a week, or until ${step("resume")}.`,
    "Messages still work.",
  ]);
}

/** The site refuses an invitation as one too many in the same way whether notes or invitations are used up. */
export function tooManyInvitations(hasNote: boolean): AppError {
  if (!hasNote) return invitationLimit();
  return new AppError(
    "SITE_REFUSED",
    "The site refused it, because your notes or your invitations are used up.",
    "Invite them without a note, or wait.",
  );
}

export function checkNotHeld({ invitationsHeldUntil: until }: Holds): void {
  if (!until) return;
  throw new AppError(
    "INVITATION_LIMIT",
    `LinkedIn's weekly invitation limit was reached, so invitations are held until ${localTime(until)}.`,
    [say`Wait, or run ${step("resume")} if the site takes invitations again.`, "Messages still work."],
  );
}
