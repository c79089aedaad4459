import type { Approvable, WriteStep } from "../approval/hash.ts";
import { type Permit, planChanged } from "../approval/permit.ts";
import { AppError, reasonOf } from "../errors.ts";
import type { Read, Writes } from "./gate.ts";
import type { Control } from "./snapshot.ts";
import type { Scene, Scope, Task } from "./types.ts";
import { answered, type Viewer } from "./viewer.ts";

const REAL_CLICK_MS = 1500;

/** Looks at the page anew for each write, so that the owner is checked at the moment of acting. */
export interface WriteContext {
  task: Task;
  /** Waits until the task's scope passes `test`. */
  scopeWhere(test: (scope: Scope) => unknown): Promise<{ scene: Scene; scope: Scope } | undefined>;
  /** Stores, durably, that something may be sent from now on. */
  mark(): Promise<void>;
}

export function approvable(
  task: Task,
  { account, subject }: Pick<Scene, "account" | "subject">,
  writes: Writes,
): Approvable {
  const { editor, commit } = writes;
  const steps: WriteStep[] = [
    ...(editor ? [{ type: "type", role: editor.role, name: editor.name, text: task.text }] : []),
    {
      type: commit.type,
      role: commit.control.role,
      name: commit.control.name,
      ...(commit.type === "press" && { key: "Enter" }),
    },
  ];
  return { account: account.url, intent: { verb: task.verb, subject: subject.url, text: task.text }, writes: steps };
}

/** Rich editors keep runs of spaces as non-breaking ones. */
function isSameText(a: string | undefined, b: string): boolean {
  return a?.replaceAll("\u00a0", " ") === b.replaceAll("\u00a0", " ");
}

/** Refuses a form that cannot take the text whole, or that holds words of the user's own. */
export function checkForm({ form }: Scope, text: string | undefined): void {
  if (text !== undefined && form?.limit !== undefined && text.length > form.limit) {
    throw new AppError(
      "TEXT_TOO_LONG",
      `Your text has ${text.length} characters, and this page takes ${form.limit}. Nothing was cut or sent.`,
      `Shorten it by ${text.length - form.limit} and run the command again.`,
    );
  }
  const draft = form?.editor?.value;
  if (draft?.trim() && !isSameText(draft, text ?? "")) {
    throw new AppError(
      "DRAFT_PRESENT",
      "The text box already holds a draft of yours. It was left alone, and nothing was sent.",
      "Send or delete that draft on the site, and run the command again.",
    );
  }
}

/** The agent's hands. It knows no word or address of the site, and it writes only with a permit. */
export class ActionExecutor {
  private readonly viewer: Viewer;

  constructor(viewer: Viewer) {
    this.viewer = viewer;
  }

  /** Runs a step that the gate has found to be a read. False if its control changed before it could be used. */
  async read({ step, url, control, loadsPage }: Read): Promise<boolean> {
    if (url) await this.viewer.open(url);
    else if (step.type === "scroll") await answered(this.viewer.current.scroll());
    else if (control) {
      return loadsPage ? this.viewer.tab.paced(() => this.input("click", control)) : this.input("click", control);
    }
    return true;
  }

  /** Types, reads back, marks and commits. Says whether the commit reached its control, and gives the form before it. */
  async write(
    permit: Permit,
    scene: Scene,
    writes: Writes,
    context: WriteContext,
  ): Promise<{ delivered: boolean; before: Scope }> {
    const { task } = context;
    permit.spend(approvable(task, scene, writes));
    const text = writes.editor && task.text;
    const approved = writes.commit.control;
    const commitIn = (scope: Scope): Control | undefined =>
      scope.controls.find(({ role, name, disabled }) => role === approved.role && name === approved.name && !disabled);
    const editorIn = ({ form }: Scope): Control | undefined =>
      form?.editor?.name === writes.editor?.name ? form?.editor : undefined;

    if (text !== undefined) await this.type(text, editorIn, context);
    const ready = (await context.scopeWhere(commitIn))?.scope;
    const control = ready && commitIn(ready);
    const editor = ready?.form?.editor;
    const isIntact = text === undefined ? !editor?.value?.trim() : isSameText(ready && editorIn(ready)?.value, text);
    if (!ready || !control || !isIntact) {
      if (text !== undefined) await this.takeBack(editorIn, context);
      throw control
        ? textAltered()
        : planChanged(`The ${approved.role} "${approved.name}" is gone, disabled or no longer theirs.`);
    }
    await context.mark();
    return {
      delivered: await this.input(writes.commit.type === "press" ? "enter" : "click", control, ready.form),
      before: ready,
    };
  }

  private async type(
    text: string,
    editorIn: (scope: Scope) => Control | undefined,
    context: WriteContext,
  ): Promise<void> {
    const scope = (await context.scopeWhere(editorIn))?.scope;
    const editor = scope && editorIn(scope);
    if (!scope || !editor) throw planChanged("The text box is gone or no longer theirs.");
    checkForm(scope, text);
    await this.insert(editor, text);
  }

  /** Our unsent text would follow the user from page to page as a draft. */
  private async takeBack(editorIn: (scope: Scope) => Control | undefined, context: WriteContext): Promise<void> {
    const scope = (await context.scopeWhere(() => true))?.scope;
    const editor = scope && editorIn(scope);
    if (editor) await this.insert(editor, "");
  }

  private async insert(editor: Control, text: string): Promise<void> {
    const capture = this.viewer.current.captureOf(editor);
    await answered(capture.evaluate((page, wanted) => page.insert(wanted.ref, wanted.text), { ref: editor.ref, text }));
  }

  /** Real input, under a guard in the page that lets it through only to `control` as it was seen. */
  private async input(kind: "click" | "enter", control: Control, form?: Scope["form"]): Promise<boolean> {
    const capture = this.viewer.current.captureOf(control);
    const { ref } = control;
    const editor = form?.editor;
    const expected = {
      ref,
      unchanged: [control, ...(form?.witnesses ?? [])].map((seen) => ({
        ref: seen.ref,
        name: seen.name,
        href: seen === control ? undefined : seen.attrs?.href,
      })),
      editor: editor && { ref: editor.ref, value: editor.value ?? "" },
    };
    const element = await answered(capture.evaluateHandle((page, at) => page.element(at), ref));
    const guard = await answered(
      capture.evaluateHandle((page, it) => page.guard(it.kind, it.expected), { kind, expected }),
    );
    const real =
      kind === "click"
        ? element.click({ timeout: REAL_CLICK_MS, noWaitAfter: true })
        : this.viewer.tab.page.keyboard.press("Enter");
    // Whether the input arrived is the guard's to say: Playwright also fails on a click that did.
    await Promise.allSettled([answered(real)]);
    try {
      return await answered(guard.evaluate((armed) => armed.finish()));
    } catch (error) {
      if (!this.viewer.tab.isGone && /context|navigat/i.test(reasonOf(error))) return true;
      throw this.viewer.tab.explain(error);
    }
  }
}

function textAltered(): AppError {
  return new AppError(
    "TEXT_ALTERED",
    "The text box did not keep your text exactly, so nothing was sent.",
    "Remove unusual characters, such as control characters, and try again.",
  );
}
