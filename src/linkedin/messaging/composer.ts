import type { HeldFile, Seen } from "../../agent/task.ts";
import { fold, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  isDialog,
  isEditor,
  type PageNode,
} from "../../page/snapshot.ts";
import { isKeyOf, isSameName, keyOfLink } from "../people/names.ts";
import { addressedBy, isMemberId } from "../urls.ts";
import { isLabelled, nameIn, says } from "../vocabulary/index.ts";
import { readHeldFiles, removesFile } from "./attachments.ts";
import { controlsAroundMessages, headerLinksIn } from "./conversation.ts";
import { readHeader } from "./conversation-header.ts";
import { messagesOn, type ReadMessage } from "./messages.ts";

export interface Composer {
  editor: Control;
  /** The controls of the form around the editor. */
  controls: Control[];
  form: PageNode;
  /** The files that would go with the next message. */
  files: HeldFile[];
  inMain: boolean;
  /**
   * `proven`: the recipients are exactly the subject. `named`: one chip has their name, which a namesake's would too.
   * `another`: anyone else is among them, or nobody is.
   */
  recipient: "proven" | "named" | "another";
  isInMail: boolean;
  /** Whether it has a one-line field, as an InMail has for its subject in any language. */
  hasField: boolean;
  /** Whether the form says that Enter sends. */
  saysEnterSends: boolean;
  /** The header's links and the chips. */
  witnesses: Control[];
  /** Whether it continues a conversation, whose history may be yet to load. */
  hasHeader: boolean;
  messages: ReadMessage[];
}

interface Recipients {
  links: Control[];
  keys: string[];
  chips: Control[];
}

/** From the header and the chips only. */
function recipientsIn(region: PageNode, editor: Control, { account }: Seen): Recipients {
  const controls = controlsAroundMessages(region);
  const links = headerLinksIn(region, account);
  const keys = links.map(keyOfLink);
  const buttons = controls.filter((control) => control.role === "button" && !removesFile(control));
  const labelled = buttons.filter((button) => nameIn("chip", button.name) && !isLabelled("star", button));
  if (labelled.length > 0) return { links, keys, chips: labelled };
  // In any language, chips are the buttons beside the field in which recipients are looked up.
  const field = controls.findLast((control) => control.role === "combobox" && control.ref < editor.ref);
  const row = closest(field, (node) => buttons.some((button) => contains(node, button)));
  return { links, keys, chips: row && !contains(row, editor) ? buttons.filter((button) => contains(row, button)) : [] };
}

function namesSubject(chip: Control, { subject }: Seen): boolean {
  const name = nameIn("chip", chip.name);
  if (name !== undefined) return isSameName(name, subject.name);
  return isSameName(textOf(chip), subject.name) || fold(chip.name).includes(fold(subject.name));
}

function readComposer(editor: Control, seen: Seen): Composer | undefined {
  const { subject, account, page } = seen;
  const dialog = closest(editor, isDialog);
  const main = closest(editor, ({ role }) => role === "main");
  // Outside a dialog, the conversation is the smallest part around the editor that says whom it is with.
  const region =
    dialog ??
    closest(editor.parent, (node) => {
      const { keys, chips } = recipientsIn(node, editor, seen);
      return node === main || keys.length + chips.length > 0;
    });
  if (!region || region === page.root || controlsIn(region).filter(isEditor).length > 1) return undefined;
  const { links, keys, chips } = recipientsIn(region, editor, seen);
  const messages = messagesOn(page, region);
  const hasOtherAuthor =
    account.aliases.length > 1 &&
    messages.some(
      ({ author: { key } = {} }) => key && isMemberId(key) && !isKeyOf(subject, key) && !isKeyOf(account, key),
    );
  const onlySubject =
    keys.every((key) => isKeyOf(subject, key)) &&
    chips.length <= 1 &&
    chips.every((chip) => namesSubject(chip, seen)) &&
    !hasOtherAuthor &&
    !(chips.length === 0 && readHeader(region, messages, account).hasOthers);
  const inMain = !dialog && main !== undefined;
  const addressed = addressedBy(page.url) ?? [];
  const onTheirLink = inMain && addressed.length > 0 && addressed.every((id) => isKeyOf(subject, id));
  const recipient =
    !onlySubject || keys.length + chips.length === 0 ? "another" : keys.length > 0 || onTheirLink ? "proven" : "named";

  const form = closest(editor, (node) => node.tag === "form" || node === region) ?? region;
  const outsideHistory = (node: PageNode): boolean => !messages.some(({ item }) => contains(item, node));
  const controls = controlsIn(form).filter((control) => outsideHistory(control) && control.attrs?.href === undefined);
  const fields = controlsIn(region).filter(({ tag, role }) => tag === "input" && role === "textbox");
  const hasSubjectField = fields.some(({ name, attrs }) => attrs?.name === "subject" || says("subject", name));
  const hasCredits = linesOf(region, (node) => node.role === "list" || !outsideHistory(node)).some(({ text }) =>
    says("inMail", text),
  );
  const isElsewhere = (node: PageNode): boolean =>
    node.tag === "header" ||
    [...links, ...chips].some((control) => control === node) ||
    messages.some(({ item }) => item === node) ||
    // The inbox's previews can name files too.
    (node.role === "list" &&
      (says("conversations", node.attrs?.["aria-label"] ?? "") ||
        find(node, ({ tag }) => tag === "time") !== undefined));
  return {
    editor,
    controls,
    form,
    files: readHeldFiles(region, isElsewhere),
    inMain,
    recipient,
    isInMail: hasSubjectField || hasCredits,
    hasField: fields.length > 0,
    saysEnterSends: linesOf(form, (node) => node.id ?? (node.tag === "label" || !outsideHistory(node))).some(
      ({ text }) => says("enterSends", text),
    ),
    witnesses: [...links, ...chips],
    hasHeader: chips.length === 0,
    messages,
  };
}

/** Every message box on the page, each with whom it would write to. */
export function readComposers(seen: Seen): Composer[] {
  return controlsIn(seen.page.root)
    .filter(isEditor)
    .flatMap((editor) => readComposer(editor, seen) ?? []);
}
