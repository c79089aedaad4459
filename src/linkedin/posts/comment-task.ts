import { typeAndSend } from "../../agent/commits/type-and-send.ts";
import { clickOn, TYPE_TEXT } from "../../agent/plan.ts";
import type { Baseline, Party, Place, Premise, Seen, Task } from "../../agent/task.ts";
import { hashOf } from "../../approval/hash.ts";
import { AppError } from "../../errors.ts";
import { controlsIn } from "../../page/snapshot.ts";
import { parsePost } from "../pasted-links.ts";
import { isButtonFor, isShownAs } from "../reading/authored-text.ts";
import { hasLine } from "../reading/dialogs.ts";
import { valueOn } from "../reading/reader.ts";
import { mainOf } from "../reading/regions.ts";
import { ACTS } from "../requests/facts.ts";
import { unreadControl } from "../tasks/dead-ends.ts";
import type { TaskKind } from "../tasks/kind.ts";
import { plannedUrl, postUrlOf } from "../urls.ts";
import { says, wordFor } from "../vocabulary/index.ts";
import { notices } from "../words/write-gaps.ts";
import { type Post, type PostCard, readOpenPost } from "./card.ts";
import { readCommentBox } from "./comment-box.ts";
import { commentList, findMoreComments } from "./comments.ts";
import { fromBaseline, isAccount, isSince, keysOf, postingRefusal, toBaseline } from "./published.ts";
import { commentButton, commentMenu, postMenu } from "./write-gaps.ts";

const MAX_LENGTH = 1250;
/** How much of the post the preview shows. */
const START_LENGTH = 240;

export const comment: TaskKind = {
  noun: "comment",
  subjectLabel: "On",
  text: { noun: "comment", maxLength: MAX_LENGTH },
  parseSubject: parsePost,
  create: ({ subject, text = "" }) => commentTask(subject, text),
  gaps: { preparing: [postMenu, commentMenu, commentButton], proving: [commentMenu], refused: [notices("postFailed")] },
  rows: (_request, premise) => [
    {
      label: "Starts",
      lines: [premise?.start ? { text: premise.start, style: "exact" } : { text: "with no text" }],
    },
    { label: "Seen by", lines: [{ text: "Everyone who can see the post. This is public, under your name." }] },
  ],
  // An open page does not show that the post has been edited since the preview.
  keptPageMs: 0,
  done: (name) => `Comment published on ${name}`,
  duplicateKey: ({ text }) => `comment ${text}`,
};

function partyOf({ author, repostedBy, quoted, url }: Post & { url: string }, opened: string): Party {
  const about = [author.url, repostedBy && `reposted by ${repostedBy.name}`, quoted && `quoting ${quoted.author.name}`];
  return {
    name: `the post by ${author.name}`,
    url,
    aliases: [...new Set([url, opened])],
    description: about.filter(Boolean).join(", ") || undefined,
    author: author.url,
  };
}

/** All that may be the text is hashed, so that a post which is edited after the preview gets no comment. */
function premiseOf({ post: { author, text, quoted }, unsure }: PostCard): Premise {
  const letters = Array.from(new Intl.Segmenter().segment(text || (quoted?.text ?? "")), ({ segment }) => segment);
  return {
    author: author.url ?? author.name,
    start: letters.slice(0, START_LENGTH).join("") + (letters.length > START_LENGTH ? "…" : ""),
    text: hashOf([text, quoted?.text, ...unsure.map((line) => line.text)]),
  };
}

function commentTask(url: string, text: string): Task {
  const cardOf = ({ page, subject }: Seen): ReturnType<typeof readOpenPost> => {
    const card = readOpenPost(page, url);
    return card && card.post.author.url === subject.author ? card : undefined;
  };
  const boxOf = (seen: Seen): ReturnType<typeof readCommentBox> => {
    const card = cardOf(seen);
    return card ? readCommentBox(seen.page, card) : {};
  };
  const copies = ({ page, account }: Seen): { key: string; age?: string }[] => {
    const rows = (valueOn(commentList, page)?.rows ?? []).filter(
      (row) => isAccount(row.author, account) && isShownAs(text, row.text),
    );
    return keysOf(rows.map(({ id }) => id)).map((key, at) => ({ key, age: rows[at]?.age }));
  };
  const countNew = (seen: Seen, baseline: Baseline): number => {
    const card = cardOf(seen);
    if (!card || baseline === null) return 0;
    const { keys, unseen } = fromBaseline(baseline);
    // An older comment with the same text may have been out of sight before.
    const isRecent = (age: string | undefined): boolean =>
      !unseen || (isSince(age, unseen.at) ?? card.counts.comments > unseen.count);
    return copies(seen).filter(({ key, age }) => !keys.includes(key) && isRecent(age)).length;
  };
  const wasOpened = ({ trail }: Seen): boolean => trail.some(({ act }) => act === "open");

  const box: Place = {
    name: "comment box",
    // The box comes after the post, and a draft is put into it after that.
    quietMs: 300,
    commit: typeAndSend(text),
    route: (address) => (postUrlOf(plannedUrl(address)) === url ? [] : undefined),

    find(seen) {
      const [card, { editor, submit, opener }] = [cardOf(seen), boxOf(seen)];
      if (!card) return undefined;
      const more = findMoreComments(seen.page);
      if (!editor) return opener && !opener.disabled && !wasOpened(seen) ? { text: [], controls: [opener] } : undefined;
      const name = wordFor("comment", seen.page.language);
      const lateSend = { role: "button", name, place: "under the comment box", control: submit };
      const witnesses = controlsIn(card.node).filter((control) => isButtonFor(control, "postMenu"));
      const limit = Number(editor.attrs?.maxlength) || MAX_LENGTH;
      const controls = [editor, submit, more].filter((control) => control !== undefined);
      return { text: [], controls, form: { editor, limit, lateSend, witnesses } };
    },

    effectOf(control, seen) {
      const { submit, opener } = boxOf(seen);
      if (control === submit) return { kind: "commit" };
      if (control === opener) return { kind: "read", act: "open" };
      return control === findMoreComments(seen.page)
        ? { kind: "read", act: "batch", loadsPage: true }
        : { kind: "otherAct" };
    },

    recipe: (_seen, { controls, form }) => ({
      now: form?.lateSend ? [TYPE_TEXT, clickOn(form.lateSend)] : controls.map(clickOn),
    }),

    deadEnd: (seen) =>
      hasLine(mainOf(seen.page), "commentsOff") || boxOf(seen).opener?.disabled
        ? new AppError("SITE_REFUSED", "This post takes no comments from you.", "Write to its author instead.")
        : unreadControl("comment box", seen),
  };

  return {
    verb: "comment",
    text,
    start: url,
    places: [box],
    status: () => undefined,
    forbids: (name) => says("otherAct", name) || says("react", name) || says("replyToComment", name),
    refusal: postingRefusal,

    identify(page) {
      const card = readOpenPost(page, url);
      return card && partyOf(card.post, url);
    },

    premise(seen) {
      const card = cardOf(seen);
      return card && premiseOf(card);
    },

    baseline(seen, hasWaited) {
      const { entries = [], rows = [], more } = valueOn(commentList, seen.page) ?? {};
      const count = cardOf(seen)?.counts.comments ?? 0;
      if (count > 0 && entries.length === 0 && !hasWaited) return undefined;
      const unseen = more || count > rows.length ? { at: Date.now(), count } : undefined;
      return toBaseline({ keys: copies(seen).map(({ key }) => key), unseen });
    },

    parts(seen) {
      // A comment on a repost may name the original, and the number in a share link is no activity's id.
      const links = cardOf(seen)?.post.repostedBy ? [] : seen.subject.aliases;
      const post = links.flatMap((link) => /\/urn:li:activity:(\d+)\/$/.exec(link)?.[1] ?? []);
      return [{ act: ACTS.comment, to: { post }, isText: (said) => isShownAs(text, said) }];
    },

    copies: countNew,

    evidence(seen, baseline) {
      if (!cardOf(seen) || baseline === null) return undefined;
      if (countNew(seen, baseline) > 0) return "the post shows your comment, word for word, after a reload";
      const { editor, opener } = boxOf(seen);
      const next = editor ? findMoreComments(seen.page) : !wasOpened(seen) && opener;
      return next ? clickOn(next) : undefined;
    },
  };
}
