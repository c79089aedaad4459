import { draftPresent } from "../../agent/commits/click.ts";
import { type Setting, setFirst } from "../../agent/commits/set-first.ts";
import { typeAndSend } from "../../agent/commits/type-and-send.ts";
import { clickOn, TYPE_TEXT } from "../../agent/plan.ts";
import type { Place, Seen } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { isSameText } from "../../page/page-text.ts";
import type { Control } from "../../page/snapshot.ts";
import { unreadControl } from "../tasks/dead-ends.ts";
import { NEW_POST_URLS, plannedUrl } from "../urls.ts";
import { findStartPost, readAudienceChoice, readPostComposer } from "./composer.ts";

export const MAX_POST_LENGTH = 3000;

/** Refuses a composer into which the site has put back an earlier draft. A picture in it would go with any text. */
export function checkNoDraft({ page }: Seen, text: string): void {
  const composer = readPostComposer(page);
  const draft = composer?.editor.value ?? "";
  if (composer?.hasAttachment || (draft.trim() && !isSameText(draft, text))) throw draftPresent();
}

function stop(cause: string): AppError {
  return new AppError("LINKEDIN_CHANGED", `${cause}.`, "Publish it in your own browser.");
}

function audienceSetting(audience: string): Setting {
  return {
    isSet: ({ page }) => readPostComposer(page)?.audience === audience,
    notSet: () => stop("The audience could not be set"),

    nextClick({ page }, done) {
      const once = (act: string, control: Control | undefined): ReturnType<Setting["nextClick"]> =>
        control && !control.disabled && !done.includes(act) ? { control, act } : undefined;
      if (done.length === 0) {
        const composer = readPostComposer(page);
        return composer?.audience === audience ? undefined : once("open", composer?.chip);
      }
      const choice = readAudienceChoice(page, audience);
      return once("choose", choice?.option) ?? once("keep", choice?.done);
    },
  };
}

/** The control that opens the composer. It is clicked once on each page. */
function starterOf({ page, trail }: Seen): Control | undefined {
  const isClicked = trail.slice(trail.findLastIndex(({ opened }) => opened)).some(({ act }) => act === "start");
  const control = isClicked || readPostComposer(page) ? undefined : findStartPost(page);
  return control?.disabled ? undefined : control;
}

/** The composer of a post, and the way into it. Without `audience`, the post goes to whom the composer says. */
export function postComposer(text: string, audience: string | undefined): Place {
  return {
    name: "post composer",
    // The feed comes first, then the composer, and then the draft that it restores.
    quietMs: 600,
    commit: audience ? setFirst(audienceSetting(audience), typeAndSend(text)) : typeAndSend(text),
    route: (address) => (NEW_POST_URLS.some((url) => url === plannedUrl(address)) ? [] : undefined),
    fallback: ({ page, pastClicks }) =>
      pastClicks.direct || readPostComposer(page) ? undefined : { ...pastClicks, direct: true },

    find(seen) {
      const starter = starterOf(seen);
      if (starter) return { text: [], controls: [starter] };
      const { editor, post, chip } = readPostComposer(seen.page) ?? {};
      if (!editor || !post || !chip) return undefined;
      const limit = Number(editor.attrs?.maxlength) || MAX_POST_LENGTH;
      return { text: [], controls: [editor, post], form: { editor, limit, witnesses: [chip] } };
    },

    effectOf(control, seen) {
      if (control === starterOf(seen)) return { kind: "read", act: "start" };
      return { kind: control === readPostComposer(seen.page)?.post ? "commit" : "otherAct" };
    },

    recipe: (_seen, { controls, form }) => ({
      now: controls.map((control) => (control === form?.editor ? TYPE_TEXT : clickOn(control))),
    }),

    deadEnd(seen) {
      const composer = readPostComposer(seen.page);
      if (composer?.post) return stop("The composer does not say who would see the post");
      return unreadControl(composer ? "Post button" : "composer for a post", seen);
    },
  };
}
