import { planChanged } from "../../approval/permit.ts";
import { AppError } from "../../errors.ts";
import type { PageInput } from "../../page/input.ts";
import { fold } from "../../page/page-text.ts";
import type { Control } from "../../page/snapshot.ts";
import type { Wait } from "../../page/viewer.ts";
import {
  type DisplayedLine,
  type Entry,
  type Field,
  type FilledForm,
  type Form,
  type Interview,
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
        if (!allowsLook(error) || run.seen.place !== form.place) throw error;
        if (run.scope && error.code !== "REQUEST_STOPPED") throw error;
        return { kind: "formGone", error };
      }
      return filler.submit(tools);
    },
  };
}

/** After a stop from the site or an interruption no page is loaded. */
function allowsLook(error: unknown): error is AppError {
  return error instanceof AppError && error.class !== "stop" && error.code !== "INTERRUPTED";
}

/** What has been done on one step. It outlasts a question, so that no file is uploaded twice. */
interface StepSoFar {
  blank: Screen;
  /** By the field's key: what was entered, what the field then held, and what was wrong. */
  entered: Map<string, { entry: Entry; value: string; fault: Fault | undefined }>;
  hasSaved: boolean;
}

function isSameEntry(a: Entry, b: Entry): boolean {
  return "text" in a ? "text" in b && a.text === b.text : "file" in b;
}

class FormFiller {
  private readonly run: TaskRun;
  private readonly form: Form;
  private readonly input: PageInput;
  private readonly entry: FieldEntry;
  private readonly opener: ControlName;
  private readonly interview: Interview | undefined;
  /** The fields of the screens that have been left behind. */
  private readonly done: Field[] = [];
  private readonly displayed: DisplayedLine[][] = [];

  constructor({ run, writes, input, interview }: CommitTools, form: Form) {
    this.run = run;
    this.form = form;
    this.input = input;
    this.entry = new FieldEntry(input, run.viewer, (test, wait) => this.screenWhere(test, wait));
    this.opener = writes.commit.control;
    this.interview = form.takesNewAnswers ? interview : undefined;
  }

  /** Opens the form, and goes on until its submit control is in sight. */
  async fill(): Promise<FilledForm> {
    await this.open();
    for (let count = 0; count < MAX_SCREENS; count++) {
      const filled = await this.passStepAsking();
      if (filled) return filled;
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
    const fields = screen.fields.flatMap(({ control, boxes }) => [...(control ? [control] : []), ...(boxes ?? [])]);
    return send("click", screen.submit, { witnesses: fields, fields });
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

  /** Passes the step in sight, and asks the human what it needs until it has all, or they stop. */
  private async passStepAsking(): Promise<FilledForm | undefined> {
    const step: StepSoFar = { blank: await this.settledScreen(), entered: new Map(), hasSaved: false };
    for (let screen = step.blank; ; ) {
      try {
        return await this.passStep(step, screen);
      } catch (error) {
        // A saved entry's fields have left the step, so a second reading of it would leave them out of the preview.
        if (!(error instanceof NeedsInput) || !this.interview || step.hasSaved) throw error;
        screen = await this.ask(this.interview, error);
      }
    }
  }

  /** Gives the step as it is once every question has its answer. */
  private async ask(interview: Interview, { questions }: NeedsInput): Promise<Screen> {
    const before = await this.settledScreen();
    const left = await interview.ask(questions);
    if (left.length > 0) throw new NeedsInput(left);
    const screen = await this.settledScreen();
    if (screen.key !== before.key) throw planChanged("The form moved on while you were being asked.");
    return screen;
  }

  /** Fills a step, and goes on to the next. At the last one it gives the whole form. */
  private async passStep(step: StepSoFar, shown: Screen): Promise<FilledForm | undefined> {
    const screen = await this.fillScreen(step, shown);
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
    const saved = await this.saveEntries(step, screen);
    if (!saved.advance) throw this.run.deadEnd();
    await this.press(saved.advance, { blank: step.blank, before: saved }, ({ key }) => key !== saved.key);
    this.done.push(...screen.fields);
    if (saved.displayed) this.displayed.push(saved.displayed);
    return undefined;
  }

  private entryFor(field: Field, before: Field[]): Entry | undefined {
    const text = this.interview?.answerTo(field);
    return text === undefined ? this.form.entryFor(field, [...this.done, ...before]) : { text };
  }

  private async fillScreen({ entered }: StepSoFar, shown: Screen): Promise<Screen> {
    const faults = new Map<string, Fault | undefined>();
    let screen = shown;
    // An answer can bring a further question, so the screen is read anew after each.
    for (let at = 0; at >= 0 && faults.size < MAX_FIELDS; at = screen.fields.findIndex(({ key }) => !faults.has(key))) {
      const field = screen.fields[at];
      if (!field) continue;
      const [entry, earlier] = [this.entryFor(field, screen.fields.slice(0, at)), entered.get(field.key)];
      if (entry && !(earlier?.value === field.value && isSameEntry(earlier.entry, entry))) {
        const fault = await this.entry.enter(field, entry);
        screen = await this.settledScreen();
        entered.set(field.key, {
          entry,
          fault,
          value: screen.fields.find(({ key }) => key === field.key)?.value ?? "",
        });
      }
      faults.set(field.key, entered.get(field.key)?.fault);
    }
    if (screen.fields.some(({ key }) => !faults.has(key))) throw unreadForm(`a step has over ${MAX_FIELDS} fields`);
    const open = screen.fields.flatMap((field) => {
      const fault = faults.get(field.key);
      if (field.value !== (entered.get(field.key)?.value ?? field.value))
        return [{ ...field, problem: "The site changed your answer." }];
      const isEmpty = !field.value.trim() || (field.kind === "checkbox" && !field.boxes && field.value === "No");
      // An optional field may go without an answer that does not fit, but never with something else in its place.
      return ((fault?.required ?? field.required) ? fault !== undefined || isEmpty : fault !== undefined && !isEmpty)
        ? [{ ...field, ...fault }]
        : [];
    });
    if (open.length > 0) throw new NeedsInput(open);
    const fields = screen.fields.map((field) => ({
      ...field,
      leftOut: faults.get(field.key)?.problem,
      wasAsked: this.interview?.answerTo(field) !== undefined,
    }));
    return { ...screen, fields };
  }

  /** Saving an entry takes its fields off the step. The step must have no field then that has not been checked. */
  private async saveEntries(step: StepSoFar, filled: Screen): Promise<Screen> {
    const { blank } = step;
    let screen = filled;
    for (let left = filled.saves?.length ?? 0; left > 0 && screen.saves?.[0]; left--) {
      await this.press(screen.saves[0], { blank, before: screen }, ({ saves = [] }) => saves.length < left);
      step.hasSaved = true;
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
