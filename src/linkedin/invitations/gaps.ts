import { controlsIn } from "../../page/snapshot.ts";
import { cardOf } from "../profile/card-place.ts";
import { runReader } from "../reading/reader.ts";
import { INVITATIONS_URL } from "../urls.ts";
import type { Term } from "../vocabulary/index.ts";
import type { GapFinder } from "../words/gap.ts";
import { gapOfReader } from "../words/reading-gap.ts";
import { buttonsIn } from "../words/regions.ts";
import { has, isStuck } from "../words/write-gaps.ts";
import { readInvitationDialog, readInvitationObstacle } from "./dialog.ts";
import { invitationList, inviteeOf } from "./list.ts";

// Where sending or answering an invitation may miss a word.

export const INVITATION_REFUSALS: Term[] = ["invitationLimit", "invitationWait", "notesSpent"];

/** The link that invites may stay as it is once they are invited, and only change its words. */
export const pendingButton: GapFinder = (seen) => {
  const controls = cardOf(seen)?.controls ?? [];
  if (
    has(
      controls.map(({ control }) => control),
      "connect",
      "pending",
    )
  )
    return undefined;
  const shown = controls.filter(({ act }) => act === "unknown" || act === "connect").map(({ control }) => control);
  return { about: "the top of a person's profile", parts: [{ terms: ["pending"], shown }], needed: ["pending"] };
};

export const invitationButtons: GapFinder = (seen) => {
  const dialog = seen.place.name === "invitation dialog" && readInvitationDialog(seen);
  if (!dialog || !isStuck(seen) || readInvitationObstacle(seen)) return undefined;
  const terms: Term[] = dialog.editor ? ["send"] : ["sendWithoutNote", "addNote", "send"];
  const isFirstScreen = !dialog.editor && seen.trail.at(-1)?.act !== "addNote";
  return {
    about: "the dialog that invites a person to connect",
    parts: [
      { terms, shown: dialog.controls.filter(({ field }) => !field) },
      { terms: isFirstScreen ? INVITATION_REFUSALS : [], shown: dialog.text },
    ],
    needed: terms,
  };
};

/** The subject's row in a list of invitations, or else the ways to more rows. */
export function invitationRow(term: Term, ...beside: Term[]): GapFinder {
  return ({ page, subject }) => {
    if (!page.url.startsWith(INVITATIONS_URL)) return undefined;
    const { value, unreadRows } = runReader(invitationList, page);
    const items = value?.entries.map(({ node }) => node) ?? unreadRows;
    const row = items.find((item) => subject.aliases.includes(inviteeOf(item) ?? ""));
    if (!row) return gapOfReader(invitationList, page, ["loadMore", "otherTab", "allTab"]);
    // Each term has a part of its own: a label that is known as some other act may be Ignore, though never Accept.
    const parts = [term, ...beside].map((each) => ({ terms: [each], shown: buttonsIn(row) }));
    return has(controlsIn(row), term) ? undefined : { about: invitationList.about, parts, needed: [term] };
  };
}

/** A list of invitations without rows, which may be empty or may have failed. */
export const emptyList: GapFinder = ({ page }) =>
  runReader(invitationList, page).value ? undefined : gapOfReader(invitationList, page, ["noInvitations"]);
