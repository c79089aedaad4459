import { planChanged } from "../../approval/permit.ts";
import { AppError } from "../../errors.ts";
import type { PageInput } from "../../page/input.ts";
import { fold } from "../../page/page-text.ts";
import type { Control } from "../../page/snapshot.ts";
import type { Wait } from "../../page/viewer.ts";
import {
  type DisplayedLine,
  type Field,
  type FilledForm,
  type Form,
  NeedsInput,
  type Screen,
  unreadForm,
} from "../form.ts";
import type { ControlName } from "../task.ts";
import type { TaskRun } from "../task-run.ts";
import { sendStep } from "./click.ts";
import type { Commit, CommitResult, CommitTools } from "./commit.ts";
import { type Fault, FieldEntry } from "./field-entry.ts";

const MAX_SCREENS = 20;
const MAX_FIELDS = 200;
const QUIET_MS = 200;

/** Two questions in the same words, such as "If yes, please explain", must not share an answer. */
function numbered(fields: Field[], earlier: Field[]): Field[] {
  const taken = new Set(earlier.map(({ label }) => fold(label)));
  return fields.map((field) => {
    let { label } = field;
    for (let count = 2; label && taken.has(fold(label)); count++) label = `${field.label} (${count})`;
    taken.add(fold(label));
    return { ...field, label };
  });
}

/** A write that opens a form of several steps and fills it from the task's own entries. It submits only with `submit`. */
export function fillForm(form: Form): Commit {
  return {
    // The control that opens a form is renamed once there is a draft. What is approved is what goes into the form.
    opening: (writes) => [sendStep(writes)],
    steps: () => [
      { type: "fill", role: "form", name: form.name, implied: true },
      ...(form.submit ? [{ type: "click", ...form.submit, implied: true as const }] : []),
    ],

    async run(tools) {
      const { run } = tools;
      const filler = new FormFiller(tools, form);
      try {
        const filled = tools.filled ? filler.goOnFrom(tools.filled) : await filler.fill();
        if (!form.submit) return { kind: "filled", form: filled };
      } catch (error) {
        if (!allowsLook(error) || run.seen.place !== form.place || run.scope) throw error;
        return { kind: "formGone", error };
      }
      return filler.submit(tools);
    },
  };
}

/** After a stop from the site or an interruption no page is loaded, and an unknown outcome is already the last word. */
function allowsLook(error: unknown): error is AppError {
  return (
    error instanceof AppError && error.class !== "stop" && !["INTERRUPTED", "OUTCOME_UNKNOWN"].includes(error.code)
  );
}

class FormFiller {
  private readonly run: TaskRun;
  private readonly form: Form;
  private readonly input: PageInput;
  private readonly entry: FieldEntry;
  private readonly opener: ControlName;
  /** The fields of the screens that have been left behind. */
  private readonly done: Field[] = [];
  private readonly displayed: DisplayedLine[][] = [];

  constructor({ run, writes, input }: CommitTools, form: Form) {
    this.run = run;
    this.form = form;
    this.input = input;
    this.entry = new FieldEntry(input, run.viewer, (test, wait) => this.screenWhere(test, wait));
    this.opener = writes.commit.control;
  }

  /** Opens the form, and goes on until its submit control is in sight. */
  async fill(): Promise<FilledForm> {
    await this.open();
    for (let count = 0; count < MAX_SCREENS; count++) {
      const blank = await this.settledScreen();
      const screen = await this.fillScreen(blank);
      const fields = [...this.done, ...screen.fields];
      const displayed = [...this.displayed, screen.displayed ?? []];
      this.form.check(fields, screen.submit && displayed);
      if (screen.submit) {
        const rejected = screen.fields.filter(({ isRejected }) => isRejected);
        // After the submit only a new error may count as the site's refusal.
        if (rejected.length > 0) throw new NeedsInput(rejected);
        if (screen.saves?.length) throw unreadForm("its last step has an entry that must be saved on its own");
        const { role, name } = screen.submit;
        return { fields, displayed, earlier: this.done.length, submit: { role, name } };
      }
      const saved = await this.saveEntries(blank, screen);
      if (!saved.advance) throw this.run.deadEnd();
      await this.press(saved.advance, { blank, before: saved }, ({ key }) => key !== saved.key);
      this.done.push(...screen.fields);
      if (saved.displayed) this.displayed.push(saved.displayed);
    }
    throw new AppError("LINKEDIN_CHANGED", `The form has over ${MAX_SCREENS} steps.`, "Fill it in by hand.");
  }

  /** Takes the place of `fill` where the form still stands at its last screen. */
  goOnFrom(filled: FilledForm): FilledForm {
    this.done.push(...filled.fields.slice(0, filled.earlier));
    this.displayed.push(...filled.displayed.slice(0, -1));
    return filled;
  }

  /** Compares the form once more, marks, and clicks the approved control. */
  async submit({ mark, send }: CommitTools): Promise<CommitResult> {
    const approved = this.form.submit;
    const isApproved = ({ submit }: Screen): boolean =>
      approved !== undefined && submit?.role === approved.role && submit.name === approved.name && !submit.disabled;
    const screen = await this.screenWhere(isApproved);
    if (!screen?.submit) throw planChanged("The control that submits is gone, disabled or renamed.");
    if (screen.unread) throw unreadForm(screen.unread);
    this.form.check([...this.done, ...screen.fields], [...this.displayed, screen.displayed ?? []]);
    await mark();
    const witnesses = screen.fields.flatMap(({ control }) => control ?? []);
    return send("click", screen.submit, { witnesses });
  }

  private async open(): Promise<void> {
    const { role, name } = this.opener;
    const here = await this.run.scopeWhere(() => true);
    const control = here?.scope.controls.find((now) => now.role === role && now.name === name);
    const isOpen = this.form.screen(this.run.seen) !== undefined;
    if (!isOpen && !(control && (await this.run.viewer.tab.paced(() => this.input.input("click", control)))))
      throw planChanged(`The ${role} "${name}" is gone.`);
    this.run.record({ step: { type: "click", role, name } }, this.form.place);
  }

  private screenWhere(test: (screen: Screen) => unknown, wait?: number | Wait): Promise<Screen | undefined> {
    return this.run.until((seen) => {
      const shown = this.form.screen(seen);
      const screen = shown && { ...shown, fields: numbered(shown.fields, this.done) };
      return screen && test(screen) ? screen : undefined;
    }, wait);
  }

  /** The screen once it has stopped changing: a step's fields, and what the site puts into them, can come late. */
  private async settledScreen(): Promise<Screen> {
    const isDrawn = ({ advance, submit, fields, unread }: Screen): unknown => advance ?? submit ?? fields[0] ?? unread;
    const screen = await this.screenWhere(isDrawn, { quietMs: QUIET_MS });
    if (screen?.unread) throw unreadForm(screen.unread);
    if (screen) return screen;
    throw this.run.deadEnd();
  }

  private async fillScreen(blank: Screen): Promise<Screen> {
    const faults = new Map<string, Fault | undefined>();
    const values = new Map<string, string>();
    let screen = blank;
    // An answer can bring a further question, so the screen is read anew after each.
    for (let at = 0; at >= 0 && faults.size < MAX_FIELDS; at = screen.fields.findIndex(({ key }) => !faults.has(key))) {
      const field = screen.fields[at];
      const entry = field && this.form.entryFor(field, [...this.done, ...screen.fields.slice(0, at)]);
      if (field) faults.set(field.key, entry && (await this.entry.enter(field, entry)));
      if (!field || !entry) continue;
      screen = await this.settledScreen();
      values.set(field.key, screen.fields.find(({ key }) => key === field.key)?.value ?? "");
    }
    if (screen.fields.some(({ key }) => !faults.has(key))) throw unreadForm(`a step has over ${MAX_FIELDS} fields`);
    const open = screen.fields.flatMap((field) => {
      const fault = faults.get(field.key);
      if (field.value !== (values.get(field.key) ?? field.value))
        return [{ ...field, problem: "The site changed your answer." }];
      const isEmpty = !field.value.trim() || (field.kind === "checkbox" && !field.boxes && field.value === "No");
      // An optional field may go without an answer that does not fit, but never with something else in its place.
      return ((fault?.required ?? field.required) ? fault !== undefined || isEmpty : fault !== undefined && !isEmpty)
        ? [{ ...field, ...fault }]
        : [];
    });
    if (open.length > 0) throw new NeedsInput(open);
    return { ...screen, fields: screen.fields.map((field) => ({ ...field, leftOut: faults.get(field.key)?.problem })) };
  }

  /** Saving an entry takes its fields off the step. The step must have no field then that has not been checked. */
  private async saveEntries(blank: Screen, filled: Screen): Promise<Screen> {
    let screen = filled;
    for (let left = filled.saves?.length ?? 0; left > 0 && screen.saves?.[0]; left--) {
      await this.press(screen.saves[0], { blank, before: screen }, ({ saves = [] }) => saves.length < left);
      screen = await this.settledScreen();
      const isChecked = (now: Field): boolean =>
        filled.fields.some(({ key, value }) => key === now.key && value === now.value);
      if (!screen.fields.every(isChecked) || screen.submit) throw unreadForm("saving an entry has changed its step");
    }
    return screen;
  }

  /** Clicks a button of the step, and waits until the form has moved on or has found fault with a field. */
  private async press(
    control: Control,
    { blank, before }: { blank: Screen; before: Screen },
    hasMoved: (screen: Screen) => boolean,
  ): Promise<void> {
    if (!(await this.input.input("click", control))) throw planChanged("The form changed as it was being filled.");
    // Some errors have no mark of their own: they are a description that the field did not have at first.
    const problemOf = ({ key, problem, description }: Field): string | undefined =>
      problem ?? (blank.fields.find((field) => field.key === key)?.description ? undefined : description);
    const faulted = ({ fields }: Screen): Field[] =>
      fields.map((field) => ({ ...field, problem: problemOf(field) })).filter(({ problem }) => problem);
    // An error that was there before the click may be about to go.
    const isNew = (field: Field): boolean => faulted(before).every(({ key }) => key !== field.key);
    const after =
      (await this.screenWhere((screen) => hasMoved(screen) || faulted(screen).some(isNew))) ??
      (await this.screenWhere((screen) => faulted(screen).length > 0, 0));
    if (!after) throw this.run.deadEnd();
    if (!hasMoved(after)) throw new NeedsInput(faulted(after).map((field) => ({ ...field, required: true })));
  }
}
