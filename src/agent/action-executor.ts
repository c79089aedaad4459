import { type Permit, planChanged } from "../approval/permit.ts";
import { AppError } from "../errors.ts";
import { approvable } from "./approvable.ts";
import type { Read, Writes } from "./gate.ts";
import { Hands } from "./hands.ts";
import type { Control, Spot } from "./snapshot.ts";
import type { Scene, Scope, Task } from "./types.ts";
import { answered, type Viewer } from "./viewer.ts";

/** Looks at the page anew for each write, so that the owner is checked at the moment of acting. */
export interface WriteContext {
  task: Task;
  /** Waits until the task's scope passes `test`. */
  scopeWhere(test: (scope: Scope) => unknown): Promise<{ scene: Scene; scope: Scope } | undefined>;
  /** Stores, durably, that something may be sent from now on. */
  mark(): Promise<void>;
}

/** Rich editors keep runs of spaces as non-breaking ones. */
export function isSameText(a: string | undefined, b: string): boolean {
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
  const draft = form?.replaces ? "" : form?.editor?.value;
  if (draft?.trim() && !isSameText(draft, text ?? "")) {
    throw new AppError(
      "DRAFT_PRESENT",
      "The text box already holds a draft of yours. It was left alone, and nothing was sent.",
      "Send or delete that draft on the site, and run the command again.",
    );
  }
}

/** Runs steps. It knows no word or address of the site, and it writes only with a permit. */
export class ActionExecutor {
  private readonly viewer: Viewer;
  private readonly hands: Hands;
  private hasCommitted = false;

  constructor(viewer: Viewer) {
    this.viewer = viewer;
    this.hands = new Hands(viewer);
  }

  /** Runs a step that the gate has found to be a read. False if its control changed before it could be used. */
  async read({ step, url, control, loadsPage }: Read): Promise<boolean> {
    if (url) await this.viewer.open(url);
    else if (step.type === "scroll") await answered(this.viewer.current.scroll());
    else if (control) return loadsPage ? this.follow(control) : this.hands.input("click", control);
    return true;
  }

  /** Clicks a list's row or pager, in its turn. The caller knows that this only leads to another page. */
  follow(target: Control | Spot): Promise<boolean> {
    return this.viewer.tab.paced(() => this.hands.input("click", target));
  }

  /** Opens a row that is itself a button. A pointer could land on a button inside it, so the click is given directly. */
  openRow(row: Control): Promise<void> {
    return this.viewer.tab.paced(() => this.hands.toggle(row));
  }

  /** Types, reads back, marks and commits. Says whether the commit reached its control. */
  async write(permit: Permit, scene: Scene, writes: Writes, context: WriteContext): Promise<boolean> {
    const { task } = context;
    permit.spend(approvable(task, scene, writes));
    const text = writes.editor && task.text;
    const approved = writes.commit.control;
    const commitIn = (scope: Scope): Control | undefined =>
      scope.controls.find(({ role, name, disabled }) => role === approved.role && name === approved.name && !disabled);
    const editorIn = ({ form }: Scope): Control | undefined =>
      form?.editor?.name === writes.editor?.name ? form?.editor : undefined;

    for (const { name } of writes.untick ?? []) {
      const box = (await context.scopeWhere(() => true))?.scope.form?.untick?.find((seen) => seen.name === name);
      if (box) await this.hands.toggle(box);
    }
    if (text !== undefined) await this.type(text, editorIn, context);
    const ready = (await context.scopeWhere((scope) => commitIn(scope) && !scope.form?.untick?.length))?.scope;
    const control = ready && commitIn(ready);
    const editor = ready?.form?.editor;
    const isIntact = text === undefined ? !editor?.value?.trim() : isSameText(ready && editorIn(ready)?.value, text);
    if (!ready || !control || !isIntact) {
      if (text !== undefined) await this.takeBack(editorIn, context);
      throw control
        ? textAltered()
        : planChanged(`The ${approved.role} "${approved.name}" is gone, disabled or no longer theirs.`);
    }
    try {
      await context.mark();
    } catch (error) {
      if (text !== undefined) await Promise.allSettled([this.takeBack(editorIn, context)]);
      throw error;
    }
    this.hasCommitted = true;
    return this.hands.input(writes.commit.type === "press" ? "enter" : "click", control, ready.form);
  }

  /** Answers the question that the site asks after the commit, as the approved plan says. Once. */
  async followUp(control: Control): Promise<void> {
    if (!this.hasCommitted) throw new Error("A follow-up needs a commit before it");
    this.hasCommitted = false;
    await this.hands.input("click", control);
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
    await this.hands.insert(editor, text);
  }

  /** Our unsent text would follow the user from page to page as a draft. */
  private async takeBack(editorIn: (scope: Scope) => Control | undefined, context: WriteContext): Promise<void> {
    const scope = (await context.scopeWhere(() => true))?.scope;
    const editor = scope && editorIn(scope);
    if (editor) await this.hands.insert(editor, "");
  }
}

function textAltered(): AppError {
  return new AppError(
    "TEXT_ALTERED",
    "The text box did not keep your text exactly, so nothing was sent.",
    "Remove unusual characters, such as control characters, and try again.",
  );
}
