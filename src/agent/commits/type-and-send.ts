import { planChanged } from "../../approval/permit.ts";
import { AppError } from "../../errors.ts";
import { isSameText } from "../../page/page-text.ts";
import { type Control, controlsIn } from "../../page/snapshot.ts";
import type { Scope, Seen } from "../task.ts";
import { type Attachment, attach, checkAttachments, detach, holdsOnly, uploadFailed } from "./attach.ts";
import { approvedIn, controlGone, draftPresent, sendStep, textAltered } from "./click.ts";
import type { Commit } from "./commit.ts";

export interface TypeOptions {
  /** Whether the text replaces the editor's content. Otherwise that content is a draft, and is left alone. */
  replaces?: boolean;
  /** The switches that are on, and must be off when the text is sent. */
  untick?: (seen: Seen) => Control[];
  /** A file that goes with the text. */
  file?: Attachment;
}

/** A write that types the user's text into the scope's editor, reads it back, and sends it. */
export function typeAndSend(text: string, { replaces, untick = () => [], file }: TypeOptions = {}): Commit {
  const check = (scope: Scope | undefined): void => {
    const { limit = Infinity, editor } = scope?.form ?? {};
    if (text.length > limit) {
      throw new AppError(
        "TEXT_TOO_LONG",
        `Your text has ${text.length} characters, and this page takes ${limit}.`,
        `Shorten it by ${text.length - limit} and try again.`,
      );
    }
    if (!replaces && editor?.value?.trim() && !isSameText(editor.value, text)) throw draftPresent();
    checkAttachments(scope, file);
  };
  return {
    check,

    steps: (writes, seen) => [
      ...untick(seen).map(({ role, name }) => ({ type: "untick", role, name, implied: true as const })),
      ...(file ? [{ type: "attach", role: "file", name: file.name, implied: true as const }] : []),
      ...(writes.editor ? [{ type: "type", role: writes.editor.role, name: writes.editor.name, text }] : []),
      sendStep(writes),
    ],

    async run(tools) {
      const { run, writes, input, mark, send } = tools;
      const scopeWhere = async (test: (scope: Scope) => unknown = () => true): Promise<Scope | undefined> =>
        (await run.scopeWhere(test))?.scope;
      const editorIn = (scope: Scope | undefined): Control | undefined =>
        scope?.form?.editor?.name === writes.editor?.name ? scope?.form?.editor : undefined;
      // Unsent text would follow the user from page to page as a draft.
      const takeBack = async (): Promise<void> => {
        // The box may have turned to another person, and then only the typed text identifies the box.
        const holdsOurText = ({ name, value }: Control): boolean =>
          name === writes.editor?.name && isSameText(value, text);
        const scope = (await run.scopeWhere(() => true, 0))?.scope;
        const editor = editorIn(scope) ?? controlsIn(run.seen.page.root).find(holdsOurText);
        if (editor) await input.insert(editor, "");
        if (file && scope) await detach(tools, file);
      };

      for (const { name } of untick(run.seen)) {
        const box = (await scopeWhere()) && untick(run.seen).find((now) => now.name === name);
        if (box) await input.toggle(box);
      }
      const before = await scopeWhere(editorIn);
      if (before) check(before);
      if (before && file && !(await attach(tools, before, file))) {
        await detach(tools, file);
        throw uploadFailed(file);
      }
      const editor = before && editorIn(run.scope);
      if (!editor) throw planChanged("The text box is gone or no longer theirs.");
      try {
        await input.insert(editor, text);
        // What is about to be sent is read back from the page, and must be what was approved.
        const ready = await scopeWhere((scope) => approvedIn(scope, writes) && untick(run.seen).length === 0);
        const control = ready && approvedIn(ready, writes);
        if (!control) throw controlGone(writes);
        if (!isSameText(editorIn(ready)?.value, text)) throw textAltered();
        if (!holdsOnly(ready, file))
          throw planChanged("The attachments in the message box changed at the last moment.");
        await mark();
        return { ...(await send(writes.commit.type, control, ready.form)), takeBack };
      } catch (error) {
        // Once the lock is open, the text may be on its way.
        if (!run.viewer.tab.lock.isOpen) await Promise.allSettled([takeBack()]);
        throw error;
      }
    },
  };
}
