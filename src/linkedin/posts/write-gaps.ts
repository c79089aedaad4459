import type { Seen } from "../../agent/task.ts";
import { textOf } from "../../page/page-text.ts";
import { type Control, closest, controlsIn, find, isDialog, isEditor, nodesIn } from "../../page/snapshot.ts";
import { messageIdOf } from "../attributes.ts";
import { dialogsOf } from "../reading/dialogs.ts";
import { liesAside, mainOf } from "../reading/regions.ts";
import { isLabelled, knowsLanguage, knowsWord, says, type Term } from "../vocabulary/index.ts";
import { NAME } from "../vocabulary/lexicon.ts";
import type { Gap, Part } from "../words/gap.ts";
import { gapOfReader } from "../words/reading-gap.ts";
import { buttonsIn } from "../words/regions.ts";
import { postList, postPage, readOpenPost } from "./card.ts";
import { readCommentBox } from "./comment-box.ts";
import { commentNodesIn } from "./comment-nodes.ts";
import { commentList } from "./comments.ts";
import { AUDIENCES, findStartPost, readPostComposer } from "./composer.ts";

// The words that a comment or a post may miss.

/** The control that starts a post is among the feed's first, and the others belong to people's posts. */
const MAX_FEED_BUTTONS = 5;
const AUDIENCE_TERMS: Term[] = Object.values(AUDIENCES);

function gapOf(about: string, parts: Part[]): Gap {
  return { about, parts, needed: parts.flatMap(({ terms }) => terms) };
}

export function postMenu({ page }: Seen): Gap {
  return gapOfReader(postPage, page, ["postMenu"]);
}

/** Without other signs, only its menu sets a comment apart, and the first one may be the user's own. */
export function commentMenu({ page }: Seen): Gap {
  return gapOfReader(commentList, page, ["commentMenu"]);
}

/** The account's own posts are what was there before, and then the evidence. */
export function ownPosts({ page, place }: Seen): Gap | undefined {
  return place.name === "list of your posts" ? gapOfReader(postList, page, ["postMenu"]) : undefined;
}

export function commentButton({ page, subject }: Seen): Gap | undefined {
  const card = readOpenPost(page, subject.url);
  if (!card) return undefined;
  const { opener, editor } = readCommentBox(page, card);
  const comments = commentNodesIn(card.node);
  const shown = controlsIn(card.node).filter(
    (control) => control.role === "button" && !closest(control, (node) => comments.includes(node)),
  );
  // The button that sends appears only after typing, and is approved under the label of the one that opens the box.
  const isKnown = knowsWord("comment", page.language) && shown.some((button) => isLabelled("comment", button));
  if (opener || (editor && isKnown)) return undefined;
  // The evidence may lie among the comments that are not loaded at first.
  return {
    about: "the buttons of a post",
    parts: [{ terms: ["comment", "moreComments"], shown }],
    needed: ["comment"],
  };
}

/** A control's label without the account's name, and with `{name}` for the part of it that is drawn by itself. */
function asAudienceLabel(control: Control, account: string): string {
  const label = control.name.replace(account, "").trim();
  const own = nodesIn(control)
    .map((node) => textOf(node))
    .findLast((text) => text && text !== label && label.includes(text));
  return own ? label.replace(own, NAME) : label;
}

export function postComposerWords({ page, place, account }: Seen): Gap | undefined {
  if (place.name !== "post composer") return undefined;
  const box = readPostComposer(page);
  const dialog = box
    ? closest(box.editor, isDialog)
    : dialogsOf(page).findLast((it) => find(it, isEditor) && !says("chat", it.name ?? "") && !find(it, messageIdOf));
  if (!dialog) {
    if (box || findStartPost(page)) return undefined;
    const shown = buttonsIn(mainOf(page)).filter((button) => !liesAside(button));
    return gapOf("the top of the feed", [{ terms: ["startPost"], shown: shown.slice(0, MAX_FEED_BUTTONS) }]);
  }
  const buttons = buttonsIn(dialog);
  // The audience's button is shown once, in the form in which it can be learned, or a model may choose the other.
  return gapOf("the box in which a post is written", [
    { terms: box ? [] : ["postEditor"], shown: controlsIn(dialog).filter(isEditor) },
    { terms: box?.post ? [] : ["publish"], shown: buttons.filter(({ name }) => !name.includes(account.name)) },
    { terms: box?.chip ? [] : ["audience"], shown: buttons.map((button) => asAudienceLabel(button, account.name)) },
  ]);
}

/** The composer names an audience that may be one of the two usual ones. */
export function audienceName({ page }: Seen): Gap | undefined {
  const audience = readPostComposer(page)?.audience;
  if (!audience || Object.hasOwn(AUDIENCES, audience)) return undefined;
  const gap = gapOf("the line that says who will see a post", [{ terms: AUDIENCE_TERMS, shown: [audience] }]);
  // In a known language it is likely a group, which the preview names as the page does.
  return knowsLanguage(page.language) ? { ...gap, needed: [] } : gap;
}

export function audienceChoice({ page }: Seen): Gap | undefined {
  const dialog = dialogsOf(page).findLast((it) => find(it, ({ role }) => role?.endsWith("radio")));
  if (!dialog) return undefined;
  const options = controlsIn(dialog).filter(({ role }) => role.endsWith("radio"));
  const isOffered = (term: Term): boolean => options.some(({ name }) => says(term, name.split(" ")[0] ?? ""));
  return gapOf("the choice of who will see a post", [
    { terms: AUDIENCE_TERMS.filter((term) => !isOffered(term)), shown: options },
    { terms: ["audienceDone"], shown: buttonsIn(dialog).filter(({ role }) => role === "button") },
  ]);
}
