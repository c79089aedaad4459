import { diffLines } from "diff/lib/diff/line.js";
import { isSameText } from "../../agent/action-executor.ts";
import { textOf } from "../../agent/page-text.ts";
import { type Step, TEXT_PLACEHOLDER } from "../../agent/plan.ts";
import {
  type Control,
  controlsIn,
  findAll,
  isClickable,
  isDialog,
  isEditor,
  type Snapshot,
} from "../../agent/snapshot.ts";
import type { Scene, Scope, Task } from "../../agent/types.ts";
import { AppError } from "../../errors.ts";
import { foldSpaces, readMessages } from "../readers/conversation.ts";
import { isKeyOf } from "../readers/names.ts";
import { findSection, readSection } from "../readers/profile-sections.ts";
import { liesAside } from "../readers/regions.ts";
import { readTopCard } from "../readers/top-card.ts";
import { OWN_PROFILE_URL, plannedUrl, profileLink } from "../urls.ts";
import { isLabelled, says, wordFor } from "../vocabulary/index.ts";
import { unreadControl } from "./dead-ends.ts";
import type { PreviewLine, TaskKind } from "./kind.ts";
import { cardOf, click } from "./profile-start.ts";

const FIELDS = {
  headline: { noun: "headline", maxLength: 220, route: "edit/intro/", opener: "editProfile", isOneLine: true },
  about: { noun: "About", maxLength: 2600, route: "edit/forms/summary/new/", opener: "editAbout", isOneLine: false },
} as const;

type FieldName = keyof typeof FIELDS;

/** Enough to bring the About card, which loads as it comes into view. */
const MAX_SCROLLS = 3;
const TYPE_TEXT: Step = { type: "type", role: "textbox", text: TEXT_PLACEHOLDER };

export const headline = kindOf("headline");
export const about = kindOf("about");

function kindOf(name: FieldName): TaskKind {
  const { noun, maxLength, isOneLine } = FIELDS[name];
  return {
    noun: "profile edit",
    subjectLabel: "Profile",
    text: { noun, maxLength, isOneLine },
    parseSubject: () => OWN_PROFILE_URL,
    create: ({ text = "" }, approved) => editTask(name, text, approved?.previous),
    rows: ({ text = "" }, premise) => [
      { label: name === "about" ? "About" : "Headline", lines: diffOf(premise?.previous ?? "", text) },
    ],
    done: () => `Your ${noun} is changed`,
  };
}

function diffOf(previous: string, proposed: string): PreviewLine[] {
  return diffLines(previous && `${previous}\n`, `${proposed}\n`).map(({ value, added, removed }) => ({
    text: value.slice(0, -1),
    style: added ? "added" : removed ? "removed" : "exact",
  }));
}

/** `previous` is the text that the approval replaces. */
function editTask(name: FieldName, text: string, previous: string | undefined): Task {
  const field = FIELDS[name];
  const routeOf = ({ subject }: Scene): string => subject.url + field.route;
  const scrolls = ({ trail }: Scene): number => trail.filter(({ step }) => step.type === "scroll").length;
  const openerIn = (scene: Scene): Control | undefined =>
    controlsIn(scene.page.root).find((control) => {
      const link = profileLink(control.attrs?.href);
      const leadsThere = link && isKeyOf(scene.subject, link.key) && `${link.subpage}/`.startsWith(field.route);
      return isClickable(control) && !liesAside(control) && (leadsThere || isLabelled(field.opener, control));
    });
  const formOf = (scene: Scene): Scope | undefined =>
    scene.trail.some(({ act, opened }) => act ?? opened) ? readEditForm(scene, name, text) : undefined;
  // Some of the site's edit routes open only from a click, so the address is the last resort.
  const wayToForm = (scene: Scene): Step | undefined => {
    const opener = openerIn(scene);
    if (opener) return click(opener);
    if (scene.trail.some(({ opened }) => opened)) return undefined;
    return scrolls(scene) < MAX_SCROLLS ? { type: "scroll" } : { type: "navigate", url: routeOf(scene) };
  };
  /** The profile folds spaces and blank lines. Where the old text looks the same there, only the form tells them apart. */
  const evidenceInForm = (scene: Scene): ReturnType<Task["evidence"]> => {
    if (!isSameText(previous, text) && isSameText(formOf(scene)?.form?.editor?.value, text))
      return { proof: `the form holds the new ${field.noun} letter for letter, after a reload` };
    const next = !scene.trail.some(({ act }) => act === "edit") && cardOf(scene) && wayToForm(scene);
    return next ? { next } : undefined;
  };
  return {
    verb: name,
    text,
    startUrl: OWN_PROFILE_URL,
    goal: `Replace the ${field.noun} of the user's own profile with {{text}}, and save it.`,
    identify: (page) => readTopCard(page)?.person,

    precondition(scene) {
      if (scene.subject.url !== scene.account.url) throw unreadControl("profile of your own", scene);
      return formOf(scene)?.form?.editor?.value === text ? `your ${field.noun} has that text already` : undefined;
    },

    scope(scene) {
      const form = formOf(scene);
      if (form || scene.trail.some(({ act }) => act === "edit") || !cardOf(scene)) return form;
      const opener = openerIn(scene);
      return { place: "own profile", text: [], controls: opener ? [opener] : [] };
    },

    effectOf(control, scene) {
      if (formOf(scene)) return { kind: isLabelled("saveEdit", control) ? "commit" : "otherAct" };
      return control === openerIn(scene) ? { kind: "read", act: "edit", loadsPage: true } : { kind: "otherAct" };
    },
    forbids: (label) => says("send", label) || (says("otherAct", label) && !says("saveEdit", label)),
    route: (address, scene) =>
      plannedUrl(address) === routeOf(scene) ? [{ type: "navigate", url: routeOf(scene) }] : undefined,

    recipe(scene, { controls, form }) {
      const save = controls.find((control) => isLabelled("saveEdit", control));
      const later = [TYPE_TEXT, click(save ?? { role: "button", name: wordFor("saveEdit", scene.page.language) })];
      if (form) return { now: later, later: [] };
      const next = wayToForm(scene);
      return { now: next ? [next] : [], later };
    },

    deadEnd: (scene) => unreadControl(`form for your ${field.noun}`, scene),
    premise: (scene) => ({ previous: formOf(scene)?.form?.editor?.value ?? "" }),
    baseline: () => null,

    refusal(scene) {
      const editor = formOf(scene)?.form?.editor;
      const reason = editor?.field?.invalid && (editor.field.description ?? "It gives no reason.");
      return reason
        ? new AppError("NOT_SENT", `The site did not take the ${field.noun}: ${reason}`, "Change the text.")
        : undefined;
    },

    evidence(scene) {
      if (previous !== undefined && foldSpaces(previous) === foldSpaces(text)) return evidenceInForm(scene);
      const shown = shownIn(scene.page, name);
      if (shown !== undefined && foldSpaces(shown) === foldSpaces(text))
        return { proof: `your profile shows the new ${field.noun}, after a reload` };
      return name === "about" && !findSection(scene.page, "about") && scrolls(scene) < MAX_SCROLLS
        ? { next: { type: "scroll" } }
        : undefined;
    },
  };
}

function shownIn(page: Snapshot, name: FieldName): string | undefined {
  const section = findSection(page, "about");
  return name === "headline" ? readTopCard(page)?.headline : section && readSection(section, "about").about;
}

/** The dialog that saves, and its one box for the field. A chat has a rich box too, but nothing that saves. */
function readEditForm({ page, first }: Scene, name: FieldName, text: string): Scope | undefined {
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
  const untick = controls.filter((box) => box.field?.checked && notifies(box));
  const buttons = controls.filter((control) => isLabelled("saveEdit", control));
  const limit = Number(editor.attrs?.maxlength) || FIELDS[name].maxLength;
  return {
    place: "edit dialog",
    text: [],
    controls: [editor, ...buttons],
    form: { editor, limit, replaces: true, untick },
  };
}
