import type { Field } from "../../agent/form.ts";
import type { Seen } from "../../agent/task.ts";
import { type Control, closest, controlsIn, find, isDialog, isEditor, type PageNode } from "../../page/snapshot.ts";
import { isNextStep } from "../attributes.ts";
import { jobCardOf } from "../places/job-card.ts";
import { cardControl, cardOf, openMore } from "../places/profile-card.ts";
import { isFollowField, readApplicationScreen } from "../readers/application-dialog.ts";
import type { CardAct } from "../readers/card-controls.ts";
import { readComposers } from "../readers/composer.ts";
import { dialogsOf, isChat, newNotices } from "../readers/dialogs.ts";
import { isInput } from "../readers/form-labels.ts";
import { readInvitationDialog, readInvitationObstacle } from "../readers/invitation-dialog.ts";
import { findLoadMore } from "../readers/load-more.ts";
import { isKeyOf, keyOfLink } from "../readers/names.ts";
import type { Verb } from "../tasks/index.ts";
import { INVITATIONS_URL } from "../urls.ts";
import { isLabelled, knowsLanguage, says, type Term } from "../vocabulary/index.ts";
import type { Gap, Part } from "./gap.ts";
import {
  audienceChoice,
  audienceName,
  commentButton,
  commentMenu,
  menus,
  ownPosts,
  postComposer,
} from "./posting-gaps.ts";
import { aroundRows, buttonsIn, plainLines, sectionGap, topOfJob } from "./regions.ts";

/**
 * When a write looks for words: on the way to it; in the form that it fills; in the site's question after the click;
 * on the page that is loaded afresh for evidence; and, if there is none, in the notices that followed the click.
 */
export type Stage = "preparing" | "writing" | "answering" | "proving" | "refused";

type Finder = (seen: Seen) => Gap | undefined;

const MAX_STEP_BUTTONS = 5;
const INVITATION_REFUSALS: Term[] = ["invitationLimit", "invitationWait", "notesSpent"];

const has = (controls: Control[], ...terms: Term[]): boolean =>
  controls.some((control) => terms.some((term) => isLabelled(term, control)));

function isStuck(seen: Seen): boolean {
  const scope = seen.place.find(seen);
  return !scope || seen.place.recipe(seen, scope).now.length === 0;
}

function lastDialog({ page }: Seen): PageNode | undefined {
  return dialogsOf(page).findLast((dialog) => !isChat(dialog));
}

/** A card that has none of `acts`, in one of the `states` in which it should. */
function profileCard(states: string[], ...acts: (CardAct & Term)[]): Finder {
  return (seen) => {
    const card = cardOf(seen);
    if (!card || seen.place.name !== "profile card" || !states.includes(card.state)) return undefined;
    if (acts.some((act) => cardControl(seen, act))) return undefined;
    const terms: Term[] = cardControl(seen, "more") ? acts : [...acts, "more"];
    const shown = card.controls.filter(({ act }) => act === "unknown").map(({ control }) => control);
    const isUnderMore = openMore(seen) !== undefined && card.state !== "connected";
    return { about: "the top of a person's profile", parts: [{ terms, shown }], needed: isUnderMore ? [] : terms };
  };
}

const invitationDialog: Finder = (seen) => {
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

const composer: Finder = (seen) => {
  const editor = seen.place.name === "message composer" && seen.place.find(seen)?.form?.editor;
  const box = editor && readComposers(seen).find((candidate) => candidate.editor === editor);
  if (!box || box.saysEnterSends || has(box.controls, "send")) return undefined;
  if (knowsLanguage(seen.page.language) && box.controls.some(({ attrs }) => attrs?.type === "submit")) return undefined;
  // Lines are taken only from a form that holds nothing of the conversation.
  const form = closest(box.editor, ({ tag }) => tag === "form");
  const isApart = form && !box.messages.some(({ item }) => closest(item, (node) => node === form));
  return {
    about: "the box in which a message is written",
    parts: [
      { terms: ["send"], shown: box.controls.filter(({ role }) => role === "button") },
      { terms: ["enterSends"], shown: isApart ? plainLines(form) : [] },
    ],
    needed: isStuck(seen) ? ["send", "enterSends"] : [],
  };
};

/** The subject's row in a list of invitations, or else the ways to more rows. */
function invitationRow(term: Term, ...beside: Term[]): Finder {
  return ({ page, subject }) => {
    if (!page.url.startsWith(INVITATIONS_URL)) return undefined;
    const { rows, pager, tabs } = aroundRows(page);
    const row = rows.find((item) => isKeyOf(subject, controlsIn(item).map(keyOfLink).find(Boolean) ?? ""));
    const about = "a list of invitations to connect";
    if (row)
      return has(controlsIn(row), term)
        ? undefined
        : { about, parts: [{ terms: [term, ...beside], shown: buttonsIn(row) }], needed: [term] };
    if (findLoadMore(page)) return undefined;
    const parts: Part[] = [
      { terms: ["loadMore"], shown: pager },
      { terms: term === "withdraw" || knowsLanguage(page.language) ? [] : ["otherTab"], shown: tabs },
    ];
    return { about, parts, needed: ["loadMore"] };
  };
}

/** The site's "are you sure?". */
function question(term: Term): Finder {
  return ({ page, first }) => {
    const shown = newNotices(page, first).filter(isDialog).flatMap(buttonsIn);
    return { about: "a dialog that asks whether you are sure", parts: [{ terms: [term], shown }], needed: [term] };
  };
}

function notices(...terms: Term[]): Finder {
  return ({ page, first }) => {
    // A form shows the user's answers.
    const shown = newNotices(page, first).flatMap((notice) => (find(notice, isInput) ? [] : plainLines(notice)));
    return { about: "the notices that followed a click", parts: [{ terms, shown }], needed: [] };
  };
}

function jobTop(seen: Seen, buttonTerms: Term[], lineTerms: Term[]): Gap {
  const { buttons, lines } = topOfJob(seen.page);
  return {
    about: "the top of a job's page",
    parts: [
      { terms: buttonTerms, shown: buttons },
      { terms: lineTerms, shown: lines },
    ],
    needed: [...buttonTerms, ...lineTerms].filter((term) => term !== "applyLimit"),
  };
}

const saveButton: Finder = (seen) => {
  const card = jobCardOf(seen);
  return card && !card.save ? jobTop(seen, ["saveJob", "savedJob"], []) : undefined;
};

const applyButton: Finder = (seen) => {
  const card = jobCardOf(seen);
  if (!card || card.facts.closed || card.facts.applied) return undefined;
  if (!card.apply) return jobTop(seen, ["easyApply", "externalApply"], ["jobClosed", "applied"]);
  const isExplained = card.lines.some((line) => says("applyLimit", line));
  return card.apply.disabled && !isExplained ? jobTop(seen, [], ["applyLimit"]) : undefined;
};

const appliedNotice: Finder = (seen) => {
  const card = jobCardOf(seen);
  return card && !card.apply && !card.facts.applied ? jobTop(seen, [], ["applied"]) : undefined;
};

function loneBoxLabel(field: Field): string[] {
  // The marks of a whole review can lie around the box, so only its own count.
  const [box, other] = field.control ? [field.control] : (field.boxes ?? []);
  if (field.kind !== "checkbox" || other || box?.field?.required) return [];
  return field.control ? [field.label] : field.options;
}

/** A word after a question's end, as in "Can you commute? Verplicht", keeps it from matching its stored answer. */
function markAfter({ label }: Field): string[] {
  return /[?？:.*]\s+\(?(\p{Lu}\p{Ll}+)\)?$/u.exec(label)?.slice(1) ?? [];
}

/** Of a form only the step's buttons, marks, lone tick boxes and titles of files are shown, and none of its content. */
const applicationStep: Finder = (seen) => {
  const screen = readApplicationScreen(seen.page, seen.subject.description);
  const dialog = screen?.dialog ?? lastDialog(seen);
  if (!dialog || screen?.key === "reminder") return undefined;
  const fields = screen?.fields ?? [];
  const all = buttonsIn(dialog).filter(({ role }) => role === "button");
  const buttons = all.slice(-MAX_STEP_BUTTONS);
  // A step that is still loading has only the button that closes it.
  const lacksWay =
    !has(all, "nextStep", "submit") && !all.some(isNextStep) && !all.every((it) => isLabelled("otherAct", it));
  const ways: Term[] = !lacksWay ? [] : screen ? ["nextStep", "submit"] : ["goOn", "nextStep", "submit"];
  const boxes = (lacksWay || screen?.submit) && !fields.some(isFollowField) ? fields : [];
  const files = fields.filter(({ kind }) => kind === "file");
  // A field's title can be the step's, so its button for an upload may be all that names the document.
  const titles = files.flatMap((file) => (file.takes ? [] : (file.titles ?? [])));
  // With no stored file and no input, only the line about types shows that a file is asked for.
  const isFileHidden = files.length === 0 && plainLines(dialog).some((line) => /(?<!\.)\bDOCX\b/.test(line));
  const lacksUpload = isFileHidden || files.some(({ upload, takes }) => !upload || !takes);
  const isTicked = boxes.some((field) => loneBoxLabel(field).length > 0 && field.value !== "" && field.value !== "No");
  return {
    about: "a step of the form that applies for a job",
    parts: [
      { terms: ways, shown: buttons },
      { terms: ["followCompany"], shown: boxes.flatMap(loneBoxLabel) },
      { terms: ["required"], shown: fields.flatMap(markAfter) },
      { terms: ["resume", "coverLetter"], shown: titles },
      { terms: lacksUpload ? ["uploadFile", "moreFiles"] : [], shown: all },
      {
        terms: screen || find(dialog, isInput) || !lacksWay ? [] : ["applyLimit"],
        shown: screen ? [] : plainLines(dialog).slice(0, 2),
      },
    ],
    needed: [
      ...ways,
      "required",
      ...(lacksUpload ? (["uploadFile"] as const) : []),
      ...(isTicked ? (["followCompany"] as const) : []),
      ...(knowsLanguage(seen.page.language) ? [] : (["resume", "coverLetter"] as const)),
    ],
  };
};

function editDialog(field: "headline" | "about"): Finder {
  return (seen) => {
    if (seen.place.name !== "edit dialog") return undefined;
    const dialog = dialogsOf(seen.page).findLast(
      (node) =>
        !says("chat", node.name ?? "") && !wasOpenBefore(node, seen) && find(node, ({ role }) => role === "textbox"),
    );
    if (!dialog) return undefined;
    const controls = controlsIn(dialog);
    const boxes = controls.filter(({ role }) => role === "textbox");
    const lacksSave = !has(controls, "saveEdit");
    const lacksBox = field === "headline" && (lacksSave ? !boxes.some(isEditor) : !seen.place.find(seen));
    const switches = controls.filter(({ role, field: state }) => state?.checked && role !== "radio");
    const parts: Part[] = [
      { terms: lacksSave ? ["saveEdit"] : [], shown: buttonsIn(dialog).slice(-MAX_STEP_BUTTONS) },
      { terms: lacksBox ? ["headline"] : [], shown: boxes },
      { terms: ["notify"], shown: switches },
    ];
    const needed = parts.flatMap(({ terms }) => terms);
    const mayNotify = !knowsLanguage(seen.page.language) || switches.some(({ role }) => role === "switch");
    return {
      about: "the form that edits your profile",
      parts,
      needed: needed.filter((term) => term !== "notify" || mayNotify),
    };
  };
}

/** A dialog that was open before the first step is a chat or the like. */
function wasOpenBefore(dialog: PageNode, { first }: Seen): boolean {
  return dialogsOf(first).some(({ name }) => name === dialog.name);
}

const applying: Partial<Record<Stage, Finder[]>> = {
  preparing: [applyButton],
  writing: [applicationStep],
  proving: [appliedNotice],
  refused: [notices("applyLimit")],
};

/** Where each kind of write may miss a word, by its verb. Evidence that needs no word has no entry. */
const GAPS: Record<Verb, Partial<Record<Stage, Finder[]>>> = {
  connect: {
    preparing: [profileCard(["not_connected", "unknown"], "connect", "pending", "accept"), invitationDialog],
    refused: [notices(...INVITATION_REFUSALS)],
  },
  message: { preparing: [profileCard(["connected", "unknown"], "message"), composer] },
  reply: { preparing: [composer] },
  accept: { preparing: [invitationRow("accept", "ignore")] },
  ignore: { preparing: [invitationRow("ignore", "accept")] },
  withdraw: {
    preparing: [invitationRow("withdraw")],
    answering: [question("withdraw")],
    proving: [profileCard(["not_connected", "unknown"], "connect", "pending")],
  },
  save: { preparing: [saveButton] },
  unsave: { preparing: [saveButton], proving: [saveButton] },
  comment: { preparing: [menus, commentButton], proving: [commentMenu], refused: [notices("postFailed")] },
  publish: {
    preparing: [ownPosts, postComposer, audienceName],
    proving: [ownPosts],
    writing: [audienceChoice],
    refused: [notices("postFailed")],
  },
  fill: applying,
  submit: applying,
  headline: { preparing: [editDialog("headline")] },
  about: { preparing: [editDialog("about")], proving: [({ page }) => sectionGap(page, ["about"])] },
};

export function gapsOfWrite(verb: Verb, stage: Stage, seen: Seen): Gap[] {
  const { name, description } = seen.subject;
  return (GAPS[verb][stage] ?? [])
    .flatMap((finder) => finder(seen) ?? [])
    .map((gap) => ({ ...gap, names: [...(gap.names ?? []), name, description] }));
}
