import { diffLines } from "diff/lib/diff/line.js";
import { typeAndSend } from "../../agent/commits/type-and-send.ts";
import { clickOn, type Step, TYPE_TEXT } from "../../agent/plan.ts";
import type { Place, Premise, Scope, Seen, Task } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { isSameText, textOf } from "../../page/page-text.ts";
import { type Control, controlsIn, findAll, isClickable, isDialog, isEditor } from "../../page/snapshot.ts";
import { foldSpaces, readMessages } from "../messaging/conversation.ts";
import { isKeyOf } from "../people/names.ts";
import { valueOn } from "../reading/reader.ts";
import { liesAside } from "../reading/regions.ts";
import { ACTS, sameText, toPerson } from "../requests/facts.ts";
import { unreadControl } from "../tasks/dead-ends.ts";
import type { PreviewLine, TaskKind } from "../tasks/kind.ts";
import { behindNotice, noticePremise, wayPastNotice } from "../tasks/notice-place.ts";
import { OWN_PROFILE_URL, plannedUrl, profileLink } from "../urls.ts";
import { isLabelled, says } from "../vocabulary/index.ts";
import { gapOfReader } from "../words/reading-gap.ts";
import { noticeButton } from "../words/write-gaps.ts";
import { cardOf } from "./card-place.ts";
import { findSection } from "./find-section.ts";
import { editDialog } from "./gaps.ts";
import { SECTION_READERS, sectionHeadings } from "./section-readers.ts";
import { readTopCard } from "./top-card.ts";

const FIELDS = {
  headline: { noun: "headline", maxLength: 220, route: "edit/intro/", opener: "editProfile", isOneLine: true },
  about: { noun: "About", maxLength: 2600, route: "edit/forms/summary/new/", opener: "editAbout", isOneLine: false },
} as const;

type FieldName = keyof typeof FIELDS;

/** Enough to bring the About card, which loads as it comes into view. */
const MAX_SCROLLS = 3;

export const headline = editOf("headline");
export const about = editOf("about");

function editOf(name: FieldName): TaskKind {
  const { noun, maxLength, isOneLine } = FIELDS[name];
  return {
    noun: "profile edit",
    subjectLabel: "Profile",
    text: { noun, maxLength, isOneLine },
    gaps: {
      preparing: [noticeButton, editDialog(name)],
      proving: name === "about" ? [({ page }) => gapOfReader(sectionHeadings, page, ["about"])] : [],
    },
    parseSubject: () => OWN_PROFILE_URL,
    create: ({ text = "" }, approved) => editTask(name, text, approved),
    rows: ({ text = "" }, premise) => [
      { label: name === "about" ? "About" : "Headline", lines: diffOf(premise?.previous ?? "", text) },
    ],
    cautions: ({ text = "" }, _subject, seen) =>
      (readEditForm(seen, name, text)?.leftOn ?? []).map(
        (label) =>
          `${JSON.stringify(label)} is on in the form, and stays on, because this version does not know it. It may tell your network of the change.`,
      ),
    // An open form does not show an edit that was made elsewhere since the preview, which would be overwritten.
    keptPageMs: 0,
    done: () => `Your ${noun} is changed`,
  };
}

function diffOf(previous: string, proposed: string): PreviewLine[] {
  return diffLines(previous && `${previous}\n`, `${proposed}\n`).map(({ value, added, removed }) => ({
    text: value.slice(0, -1),
    style: added ? "added" : removed ? "removed" : "exact",
  }));
}

/** Of the approved premise, `previous` is the text to be replaced. With `notice`, only going past that was approved. */
function editTask(name: FieldName, text: string, { previous, notice }: Premise = {}): Task {
  const field = FIELDS[name];
  const routeOf = ({ subject }: Seen): string => subject.url + field.route;
  const scrolls = ({ trail }: Seen): number => trail.filter(({ step }) => step.type === "scroll").length;
  const openerIn = (seen: Seen): Control | undefined =>
    controlsIn(seen.page.root).find((control) => {
      const link = profileLink(control.attrs?.href);
      const leadsThere = link && isKeyOf(seen.subject, link.key) && `${link.subpage}/`.startsWith(field.route);
      return isClickable(control) && !liesAside(control) && (leadsThere || isLabelled(field.opener, control));
    });
  const formOf = (seen: Seen): EditForm | undefined =>
    seen.place === profile ? undefined : readEditForm(seen, name, text);
  // Some of the site's edit routes open only from a click, so the address is the last resort.
  const wayToForm = (seen: Seen): Step | undefined => {
    const opener = openerIn(seen);
    if (opener) return clickOn(opener);
    if (seen.trail.some(({ opened }) => opened)) return undefined;
    return scrolls(seen) < MAX_SCROLLS ? { type: "scroll" } : { type: "navigate", url: routeOf(seen) };
  };
  /** The profile folds spaces and blank lines. Where the old text looks the same there, only the form tells them apart. */
  const evidenceInForm = (seen: Seen): ReturnType<Task["evidence"]> => {
    if (!isSameText(previous, text) && isSameText(formOf(seen)?.form?.editor?.value, text))
      return `the form holds the new ${field.noun} letter for letter, after a reload`;
    return seen.place !== dialog && cardOf(seen) ? wayToForm(seen) : undefined;
  };
  const deadEnd = (seen: Seen): AppError => unreadControl(`form for your ${field.noun}`, seen);

  const profile: Place = {
    name: "own profile",
    find(seen) {
      const opener = openerIn(seen);
      return cardOf(seen) && { text: [], controls: opener ? [opener] : [] };
    },
    effectOf: (control, seen) =>
      control === openerIn(seen) ? { kind: "read", act: "edit", to: dialog, loadsPage: true } : { kind: "otherAct" },
    recipe: (seen) => ({ now: [wayToForm(seen) ?? []].flat() }),
    deadEnd,
  };
  const dialog = behindNotice({
    name: "edit dialog",
    find: formOf,
    effectOf: (control) => ({ kind: isLabelled("saveEdit", control) ? "commit" : "otherAct" }),
    recipe: (_seen, { controls: [, save] }) => ({ now: save ? [TYPE_TEXT, clickOn(save)] : [] }),
    deadEnd,
    commit: typeAndSend(text, { replaces: true, untick: (seen) => formOf(seen)?.switchedOn ?? [] }),
  });
  // The dialog's own address shows either the dialog or, where that opens only from a click, the profile.
  const shownAtAddress = (seen: Seen): Place => ((formOf(seen) ?? wayPastNotice(seen)) ? dialog : profile);
  const address: Place = {
    ...dialog,
    find: (seen) => shownAtAddress(seen).find(seen),
    effectOf: (control, seen) => shownAtAddress(seen).effectOf(control, seen),
    recipe: (seen, scope) => shownAtAddress(seen).recipe(seen, scope),
    route: (url, seen) => (plannedUrl(url) === routeOf(seen) ? [{ type: "navigate", url: routeOf(seen) }] : undefined),
  };

  return {
    verb: name,
    text,
    start: OWN_PROFILE_URL,
    identify: (page) => readTopCard(page)?.person,

    status(seen) {
      if (seen.subject.url !== seen.account.url) throw unreadControl("profile of your own", seen);
      return formOf(seen)?.form?.editor?.value === text ? `your ${field.noun} has that text already` : undefined;
    },

    places: [profile, dialog, address],
    forbids: (label) => says("send", label) || (says("otherAct", label) && !says("saveEdit", label)),
    parts: ({ subject }) => [{ act: ACTS[name], to: toPerson(subject), isText: sameText(text) }],
    premise: (seen) => noticePremise(seen) ?? { previous: formOf(seen)?.form?.editor?.value ?? "" },

    refusal(seen) {
      const editor = formOf(seen)?.form?.editor;
      const reason = editor?.field?.invalid && (editor.field.description ?? "It gives no reason.");
      return reason
        ? new AppError("NOT_SENT", `The site did not take the ${field.noun}: ${reason}`, "Change the text.")
        : undefined;
    },

    evidence(seen) {
      // Nothing has been typed, and the old text may look like the new one.
      if (notice !== undefined) return undefined;
      if (previous !== undefined && foldSpaces(previous) === foldSpaces(text)) return evidenceInForm(seen);
      const shown =
        name === "about" ? valueOn(SECTION_READERS.about, seen.page)?.value : readTopCard(seen.page)?.headline;
      if (typeof shown === "string" && foldSpaces(shown) === foldSpaces(text))
        return `your profile shows the new ${field.noun}, after a reload`;
      return name === "about" && !findSection(seen.page, "about") && scrolls(seen) < MAX_SCROLLS
        ? { type: "scroll" }
        : undefined;
    },
  };
}

interface EditForm extends Scope {
  /** The switches that would tell the user's network of the change. */
  switchedOn: Control[];
  /** The labels of what is on and may be such a switch, in unknown words. */
  leftOn: string[];
}

/** The dialog that saves, and its one box for the field. A chat has a rich box too, but nothing that saves. */
function readEditForm({ page, first }: Seen, name: FieldName, text: string): EditForm | undefined {
  const dialog = findAll(page.root, isDialog).findLast(
    (node) => readMessages(node).length === 0 && controlsIn(node).some((control) => isLabelled("saveEdit", control)),
  );
  const controls = dialog ? controlsIn(dialog) : [];
  const boxes = controls.filter(({ role }) => role === "textbox");
  const named = boxes.filter((box) => says(name, box.name));
  // The headline's box has no name, so it must prove itself by holding the headline.
  const holdsHeadline = ({ value = "" }: Control): boolean =>
    [readTopCard(first)?.headline ?? value, text].some((known) => foldSpaces(known) === foldSpaces(value));
  const [editor, rival] =
    named.length > 0 ? named : boxes.filter((box) => isEditor(box) && (name === "about" || holdsHeadline(box)));
  if (!editor || rival) return undefined;
  const notifies = ({ role, name: label, parent }: Control): boolean =>
    says("notify", label) || (role === "switch" && (!label || says("notify", parent ? textOf(parent) : "")));
  const switchedOn = controls.filter((box) => box.field?.checked && notifies(box));
  const leftOn = controls.some((box) => box.field && notifies(box))
    ? []
    : controls.filter(({ role, field }) => field?.checked && role !== "radio").map((box) => box.name || box.role);
  const buttons = controls.filter((control) => isLabelled("saveEdit", control));
  const limit = Number(editor.attrs?.maxlength) || FIELDS[name].maxLength;
  return { text: [], controls: [editor, ...buttons], form: { editor, limit }, switchedOn, leftOn };
}
