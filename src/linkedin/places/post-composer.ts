import { draftPresent } from "../../agent/commits/click.ts";
import { typeAndSend } from "../../agent/commits/type-and-send.ts";
import { clickOn, TYPE_TEXT } from "../../agent/plan.ts";
import type { Place, Seen } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { isSameText } from "../../page/page-text.ts";
import type { Control } from "../../page/snapshot.ts";
import { findStartPost, readAudienceChoice, readPostComposer } from "../readers/post-composer.ts";
import { NEW_POST_URLS, plannedUrl } from "../urls.ts";
import { unreadControl } from "./dead-ends.ts";

export const MAX_POST_LENGTH = 3000;

/** Refuses a composer into which the site has put back an earlier draft, before anything in it is touched. */
export function checkNoDraft({ page }: Seen, text: string): void {
  const composer = readPostComposer(page);
  const draft = composer?.editor.value ?? "";
  if (draft.trim() ? !isSameText(draft, text) : composer?.hasAttachment) throw draftPresent();
}

/** The composer of a post, and the way into it. Without `audience`, the post goes to whom the composer says. */
export function postComposer(text: string, audience: string | undefined): Place {
  const hasDone = ({ trail }: Seen, act: string): boolean =>
    trail.slice(trail.findLastIndex(({ opened }) => opened)).some((step) => step.act === act);

  /** The one click that leads on while the composer is closed, or has another audience. Each is made once. */
  const nextClick = (seen: Seen): { control: Control; act: string } | undefined => {
    const composer = readPostComposer(seen.page);
    const once = (act: string, control: Control | undefined): ReturnType<typeof nextClick> =>
      control && !control.disabled && !hasDone(seen, act) ? { control, act } : undefined;
    if (audience && hasDone(seen, "audience")) {
      const choice = readAudienceChoice(seen.page, audience);
      return once("choose", choice?.option) ?? once("keep", choice?.done);
    }
    if (!composer) return once("start", findStartPost(seen.page));
    return audience && composer.audience !== audience ? once("audience", composer.chip) : undefined;
  };

  return {
    name: "post composer",
    // The feed comes first, then the composer, and then the draft that it restores.
    quietMs: 600,
    commit: typeAndSend(text),
    route: (address) => (NEW_POST_URLS.some((url) => url === plannedUrl(address)) ? [] : undefined),
    fallback: ({ page, pastClicks }) =>
      pastClicks.direct || readPostComposer(page) ? undefined : { ...pastClicks, direct: true },

    find(seen) {
      const next = nextClick(seen);
      if (next) return { text: [], controls: [next.control] };
      const { editor, post, chip, audience: shown } = readPostComposer(seen.page) ?? {};
      if (!editor || !post || !chip || shown !== (audience ?? shown)) return undefined;
      const limit = Number(editor.attrs?.maxlength) || MAX_POST_LENGTH;
      return { text: [], controls: [editor, post], form: { editor, limit, witnesses: [chip] } };
    },

    effectOf(control, seen) {
      const next = nextClick(seen);
      if (control === next?.control) return { kind: "read", act: next.act };
      return { kind: control === readPostComposer(seen.page)?.post ? "commit" : "otherAct" };
    },

    recipe: (_seen, { controls, form }) => ({
      now: controls.map((control) => (control === form?.editor ? TYPE_TEXT : clickOn(control))),
    }),

    deadEnd(seen) {
      const composer = readPostComposer(seen.page);
      if (!hasDone(seen, "audience") && !composer?.post)
        return unreadControl(composer ? "Post button" : "composer for a post", seen);
      return new AppError(
        "LINKEDIN_CHANGED",
        `${hasDone(seen, "audience") ? "The audience could not be set" : "The composer does not say who would see the post"}. Nothing was sent.`,
        "Publish it in your own browser.",
      );
    },
  };
}
