import { isPartOfName } from "../people/names.ts";
import { says } from "../vocabulary/index.ts";
import type { InboxRow } from "./inbox-list.ts";

// Who wrote last in a conversation, from its row alone, since opening it would mark it as read.

export type Writer = "you" | "them";

/** A product's name, which is the same in every language. */
const INMAIL = /^InMail[\s·•]*/;
const LABEL = /^([^:：]{1,40}?)\s*[:：]/;

const isYou = (words: string): boolean => says("ownPreview", words) || says("you", words);

/** What the preview starts with: "You:", a participant's name, some other label, or none. */
function labelOf({ name, preview = "" }: InboxRow): Writer | "other" | "none" {
  const text = preview.replace(INMAIL, "");
  const label = LABEL.exec(text)?.[1];
  if (label === undefined) return says("ownPreview", text) ? "you" : "none";
  if (isYou(label)) return "you";
  return /\p{L}/u.test(label) && isPartOfName(label, name) ? "them" : "other";
}

/**
 * One for each row, or none where that cannot be told. The site marks the account's own previews, so the rest are the
 * other side's, but only a list that shows how it marks them proves that: a label may be "you" in unknown words.
 */
export function lastWriters(rows: InboxRow[]): (Writer | undefined)[] {
  const labels = rows.map(labelOf);
  const showsOwnMark = labels.includes("you");
  const showsLabels = showsOwnMark || (labels.includes("them") && !labels.includes("other"));
  return rows.map(({ unread, preview }, at) => {
    const label = labels[at];
    if (label === "you" || label === "them") return label;
    return unread || (preview && (label === "other" ? showsOwnMark : showsLabels)) ? "them" : undefined;
  });
}
