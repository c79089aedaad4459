import * as z from "zod";
import type { Party, Place, Seen, Task } from "../../agent/task.ts";
import { controlsIn, type Snapshot } from "../../page/snapshot.ts";
import { isButtonFor, isShownAs } from "../reading/authored-text.ts";
import { newNotices } from "../reading/dialogs.ts";
import { valueOn } from "../reading/reader.ts";
import { ACTS } from "../requests/facts.ts";
import { unreadControl } from "../tasks/dead-ends.ts";
import type { TaskKind } from "../tasks/kind.ts";
import { behindNotice, noticePremise } from "../tasks/notice-place.ts";
import { NEW_POST_URLS, OWN_PROFILE_URL, postsUrl, postUrlOf } from "../urls.ts";
import { says } from "../vocabulary/index.ts";
import { noticeButton, notices } from "../words/write-gaps.ts";
import { type Post, postList, readOpenPost } from "./card.ts";
import { readPostComposer } from "./composer.ts";
import { checkNoDraft, MAX_POST_LENGTH, postComposer } from "./composer-place.ts";
import { fromBaseline, isAccount, isSince, keysOf, postingRefusal, toBaseline } from "./published.ts";
import { audienceChoice, audienceName, ownPosts, postComposerWords } from "./write-gaps.ts";

const detailsSchema = z.object({ audience: z.enum(["anyone", "connections"]) }).optional();

const SEEN_BY: Record<string, string> = {
  anyone: "Anyone, on or off LinkedIn. This is public, under your name.",
  connections: "Your connections only.",
};

export const publish: TaskKind = {
  noun: "post",
  subjectLabel: "On",
  text: { noun: "post", maxLength: MAX_POST_LENGTH },
  parseSubject: () => OWN_PROFILE_URL,
  create: ({ text = "", details }, approved) => publishTask(text, detailsSchema.parse(details), approved?.audience),
  gaps: {
    preparing: [ownPosts, noticeButton, postComposerWords, audienceName],
    writing: [audienceChoice],
    proving: [ownPosts],
    refused: [notices("postFailed")],
  },
  rows: (_request, { audience = "" } = {}) => [
    { label: "Audience", lines: [{ text: SEEN_BY[audience] ?? `The composer says: ${audience}`, style: "strong" }] },
  ],
  done: () => "Post published",
  duplicateKey: ({ text }) => `post ${text}`,
};

/** It starts at the account's own posts, so that an earlier one with the same text is never taken for this one. */
function publishTask(text: string, details: z.infer<typeof detailsSchema>, approvedAudience: string | undefined): Task {
  const wanted = details?.audience ?? approvedAudience;
  const isCopy = (post: Post, account: Party): boolean =>
    isAccount(post.author, account) && !post.repostedBy && isShownAs(text, post.text);
  /** The posts in the list, the latest first. */
  const listed = (page: Snapshot, account: Party): { key: string; url?: string; age?: string; isCopy: boolean }[] => {
    const posts = valueOn(postList, page)?.rows.map(({ post }) => post) ?? [];
    const copies = posts.filter((post) => isCopy(post, account)).toReversed();
    const keys = keysOf(copies.map(({ url }) => url));
    return posts.map((post) => ({
      key: keys[copies.indexOf(post)] ?? post.url ?? "",
      url: post.url,
      age: post.age,
      isCopy: copies.includes(post),
    }));
  };
  /** An old post can be further down than the list was read. A new one is above those known, or under a pinned one. */
  const newPosts = ({ page, account }: Seen, baseline: string): ReturnType<typeof listed> => {
    const { keys: known, unseen } = fromBaseline(baseline);
    const posts = listed(page, account);
    const lastKnown = posts.findLastIndex(({ key }) => known.includes(key));
    const mayBeNew = ({ age }: { age?: string }, at: number): boolean =>
      at < lastKnown || (at < 2 && !(unseen && isSince(age, unseen.at) === false));
    return posts.filter((post, at) => post.isCopy && !known.includes(post.key) && mayBeNew(post, at));
  };
  const proof = (url: string | undefined): string =>
    `the site shows it, word for word, after a reload${url ? `, at ${url}` : ""}`;

  const ownPosts: Place = {
    name: "list of your posts",
    detour: ({ pastClicks }) => ({ goTo: NEW_POST_URLS[pastClicks.direct ? 1 : 0] }),
    find: ({ page }) => (valueOn(postList, page) ? { text: [], controls: [] } : undefined),
    effectOf: () => ({ kind: "otherAct" }),
    recipe: () => ({ now: [] }),
    deadEnd: (seen) => unreadControl("list of your posts", seen),
  };

  return {
    verb: "publish",
    text,
    details,
    start: (account) => postsUrl(account.url),
    places: [ownPosts, behindNotice(postComposer(text, wanted))],
    forbids: (name) => says("react", name) || (says("otherAct", name) && !says("audienceDone", name)),
    refusal: postingRefusal,
    baseline: ({ first, account }) =>
      toBaseline({ keys: listed(first, account).map(({ key }) => key), unseen: { at: Date.now(), count: 0 } }),

    identify(page, account, hasWaited) {
      const url = postsUrl(account.url);
      // Someone who has never posted may be told so in words that are not known.
      return valueOn(postList, page) || hasWaited ? { name: "your feed", url, aliases: [url] } : undefined;
    },

    status(seen) {
      checkNoDraft(seen, text);
      return undefined;
    },

    premise(seen) {
      const audience = readPostComposer(seen.page)?.audience;
      return noticePremise(seen) ?? (audience === undefined ? undefined : { audience: wanted ?? audience });
    },

    receipt: ({ page, first }: Seen) =>
      newNotices(page, first)
        .flatMap(controlsIn)
        .filter((control) => isButtonFor(control, "viewPost"))
        .map(({ attrs }) => postUrlOf(attrs?.href))[0],

    parts(seen) {
      const audience = [wanted ?? readPostComposer(seen.page)?.audience ?? ""].filter((known) => known in SEEN_BY);
      return [{ act: ACTS.publish, settings: { audience }, isText: (said) => isShownAs(text, said) }];
    },

    copies: (seen, baseline) => (baseline === null ? 0 : newPosts(seen, baseline).length),

    evidence(seen, baseline, receipt) {
      if (baseline === null) return undefined;
      if (receipt && seen.trail.length > 0) {
        const post = readOpenPost(seen.page, receipt)?.post;
        const isNew = post && isCopy(post, seen.account) && !fromBaseline(baseline).keys.includes(post.url);
        return isNew ? proof(post.url) : undefined;
      }
      const [found] = newPosts(seen, baseline);
      if (found) return proof(found.url);
      return receipt ? { type: "navigate", url: receipt } : undefined;
    },
  };
}
