import { planChanged } from "../../approval/permit.ts";
import { AppError } from "../../errors.ts";
import { fold } from "../../page/page-text.ts";
import type { Control } from "../../page/snapshot.ts";
import type { Wait } from "../../page/viewer.ts";
import { type Entry, type Field, type FilledForm, type Form, NeedsInput, type Screen, unreadForm } from "../form.ts";
import { sendStep } from "./click.ts";
import type { Commit, CommitResult, CommitTools } from "./commit.ts";
import { enter, type Fault } from "./field-entry.ts";

const MAX_SCREENS = 20;
const MAX_FIELDS = 200;
const QUIET_MS = 200;

/** A form on its way through its steps. `passed` holds the steps that have been left behind. */
interface Filling extends CommitTools {
  form: Form;
  passed: Pick<FilledForm, "fields" | "displayed">;
}

/** What has been done on one step. This outlasts a question to the user, so that no file is uploaded twice. */
interface StepProgress {
  blank: Screen;
  /** By the field's label: what was entered, what the field then held, and what was wrong. */
  entered: Map<string, { entry: Entry; value: string; fault: Fault | undefined }>;
  hasSaved: boolean;
}

/** A write that opens a form of several steps and fills it from the task's entries. It submits only with `submit`. */
export function fillForm(form: Form): Commit {
  return {
    // The control that opens a form is renamed once there is a draft. What is approved is what goes into the form.
    opening: (writes) => [sendStep(writes)],
    steps: () => [
      { type: "fill", role: "form", name: form.name, implied: true },
      ...(form.submit ? [{ type: "click", ...form.submit, implied: true as const }] : []),
    ],

    async run(tools) {
      const { run, filled } = tools;
      const passed = {
        fields: filled?.fields.slice(0, filled.earlier) ?? [],
        displayed: filled?.displayed.slice(0, -1) ?? [],
      };
      const filling = { ...tools, form, passed, interview: form.takesNewAnswers ? tools.interview : undefined };
      try {
        const whole = filled ?? (await fill(filling));
        if (!form.submit) return { kind: "filled", form: whole };
      } catch (error) {
        // After a stop from the site or an interruption no page is loaded, so nobody could look for the outcome.
        if (!(error instanceof AppError) || error.class === "stop" || error.code === "INTERRUPTED") throw error;
        if (run.seen.place !== form.place || (run.scope && error.code !== "REQUEST_STOPPED")) throw error;
        return { kind: "formGone", error };
      }
      return submit(filling);
    },
  };
}

/** Opens the form, and goes on until its submit control is in sight. */
async function fill(filling: Filling): Promise<FilledForm> {
  const { run, form, input, writes } = filling;
  const { role, name } = writes.commit.control;
  const opener = (await run.scopeWhere(() => true))?.scope.controls.find(
    (now) => now.role === role && now.name === name,
  );
  if (!form.screen(run.seen) && !(opener && (await run.viewer.tab.paced(() => input.input("click", opener)))))
    throw planChanged(`The ${role} "${name}" is gone.`);
  run.record({ step: { type: "click", role, name } }, form.place);
  for (let count = 0; count < MAX_SCREENS; count++) {
    const filled = await passStepAsking(filling);
    if (filled) return filled;
  }
  throw new AppError("LINKEDIN_CHANGED", `The form has over ${MAX_SCREENS} steps.`, "Fill it in by hand.");
}

/** Compares the form once more, marks, and clicks the approved control. */
async function submit(filling: Filling): Promise<CommitResult> {
  const { form, passed, mark, send } = filling;
  const isApproved = ({ submit: now }: Screen): unknown =>
    now && now.role === form.submit?.role && now.name === form.submit.name && !now.disabled;
  const screen = await screenWhere(filling, isApproved);
  if (!screen?.submit) throw planChanged("The control that submits is gone, disabled or renamed.");
  checkRead(screen);
  form.check([...passed.fields, ...screen.fields], [...passed.displayed, screen.displayed]);
  await mark();
  const fields = screen.fields.flatMap(({ control, boxes }) => [...(control ? [control] : []), ...(boxes ?? [])]);
  return send("click", screen.submit, { witnesses: fields, fields });
}

function checkRead({ unread }: Screen): void {
  if (unread) throw unreadForm(`it does not understand ${unread}`);
}

/** Two questions in the same words, such as "If yes, please explain", must not share an answer. A label then identifies its field. */
function numbered(fields: Field[], earlier: Field[]): Field[] {
  const taken = new Set(earlier.map(({ label }) => fold(label)));
  return fields.map((field) => {
    let { label } = field;
    for (let count = 2; label && taken.has(fold(label)); count++) label = `${field.label} (${count})`;
    taken.add(fold(label));
    return { ...field, label };
  });
}

function screenWhere(
  filling: Filling,
  test: (now: Screen) => unknown,
  wait?: number | Wait,
): Promise<Screen | undefined> {
  return filling.run.until((seen) => {
    const shown = filling.form.screen(seen);
    const screen = shown && { ...shown, fields: numbered(shown.fields, filling.passed.fields) };
    return screen && test(screen) ? screen : undefined;
  }, wait);
}

/** The screen once it has stopped changing: a step's fields, and what the site puts into them, can come late. */
async function settledScreen(filling: Filling): Promise<Screen> {
  const isDrawn = (now: Screen): unknown => now.advance ?? now.submit ?? now.fields[0] ?? now.unread;
  const screen = await screenWhere(filling, isDrawn, { quietMs: QUIET_MS });
  if (!screen) throw filling.run.deadEnd();
  checkRead(screen);
  return screen;
}

/** Passes the step in sight, and asks the user for missing answers until the step has all, or the user stops. */
async function passStepAsking(filling: Filling): Promise<FilledForm | undefined> {
  const step: StepProgress = { blank: await settledScreen(filling), entered: new Map(), hasSaved: false };
  for (let screen = step.blank; ; ) {
    try {
      return await passStep(filling, step, screen);
    } catch (error) {
      // A saved entry's fields have left the step, so a second reading would leave them out of the preview.
      if (!(error instanceof NeedsInput) || !filling.interview || step.hasSaved) throw error;
      const before = await settledScreen(filling);
      const unanswered = await filling.interview.ask(error.questions);
      if (unanswered.length > 0) throw new NeedsInput(unanswered);
      screen = await settledScreen(filling);
      if (screen.key !== before.key) throw planChanged("The form moved on while you were being asked.");
    }
  }
}

/** Fills a step, and goes on to the next. At the last step, gives the whole form. */
async function passStep(filling: Filling, step: StepProgress, shown: Screen): Promise<FilledForm | undefined> {
  const { form, passed, run } = filling;
  const screen = await fillScreen(filling, step, shown);
  const fields = [...passed.fields, ...screen.fields];
  const displayed = [...passed.displayed, screen.displayed];
  form.check(fields, screen.submit && displayed);
  if (screen.submit) {
    const rejected = screen.fields.filter(({ isRejected }) => isRejected);
    // After the submit only a new error may count as the site's refusal.
    if (rejected.length > 0) throw new NeedsInput(rejected);
    if (screen.saves?.length) throw unreadForm("its last step has an entry that must be saved on its own");
    const { role, name } = screen.submit;
    return { fields, displayed, earlier: passed.fields.length, submit: { role, name } };
  }
  const saved = await saveEntries(filling, step, screen);
  if (!saved.advance) throw run.deadEnd();
  await press(filling, saved.advance, { blank: step.blank, before: saved }, ({ key }) => key !== saved.key);
  passed.fields.push(...screen.fields);
  passed.displayed.push(saved.displayed);
  return undefined;
}

function isSameEntry(a: Entry, b: Entry): boolean {
  return "text" in a ? "text" in b && a.text === b.text : "file" in b;
}

async function fillScreen(filling: Filling, { entered }: StepProgress, shown: Screen): Promise<Screen> {
  const { form, passed, interview, input, run } = filling;
  const tools = { input, viewer: run.viewer, screenWhere: screenWhere.bind(undefined, filling) };
  const visited = new Set<string>();
  let screen = shown;
  // An answer can bring a further question, so the screen is read anew after each.
  for (let field = screen.fields[0]; field; field = screen.fields.find(({ label }) => !visited.has(label))) {
    const { label } = field;
    if (visited.add(label).size > MAX_FIELDS) throw unreadForm(`a step has over ${MAX_FIELDS} fields`);
    const text = interview?.answerTo(field);
    const earlier = [...passed.fields, ...screen.fields.slice(0, screen.fields.indexOf(field))];
    const [entry, last] = [text === undefined ? form.entryFor(field, earlier) : { text }, entered.get(label)];
    if (!entry || (last?.value === field.value && isSameEntry(last.entry, entry))) continue;
    const fault = await enter(tools, field, entry);
    screen = await settledScreen(filling);
    entered.set(label, { entry, fault, value: screen.fields.find((now) => now.label === label)?.value ?? "" });
  }
  const open = screen.fields.flatMap((field) => {
    const { fault, value = field.value } = entered.get(field.label) ?? {};
    if (field.value !== value) return { ...field, problem: "The site changed your answer." };
    const isEmpty = !value.trim() || (field.kind === "checkbox" && !field.boxes && value === "No");
    // An optional field may go without an answer that does not fit, but never with something else in its place.
    const isOpen = (fault?.required ?? field.required) ? fault || isEmpty : fault && !isEmpty;
    return isOpen ? { ...field, ...fault } : [];
  });
  if (open.length > 0) throw new NeedsInput(open);
  const fields = screen.fields.map((field) => ({
    ...field,
    leftOut: entered.get(field.label)?.fault?.problem,
    wasAsked: interview?.answerTo(field) !== undefined,
  }));
  return { ...screen, fields };
}

/** Saving an entry takes its fields off the step. Every field that is on the step afterwards must have been checked. */
async function saveEntries(filling: Filling, step: StepProgress, filled: Screen): Promise<Screen> {
  let screen = filled;
  for (let left = filled.saves?.length ?? 0; left > 0 && screen.saves?.[0]; left--) {
    await press(filling, screen.saves[0], { ...step, before: screen }, ({ saves = [] }) => saves.length < left);
    step.hasSaved = true;
    screen = await settledScreen(filling);
    const isChecked = (now: Field): boolean =>
      filled.fields.some(({ label, value }) => label === now.label && value === now.value);
    if (!screen.fields.every(isChecked) || screen.submit) throw unreadForm("saving an entry has changed its step");
  }
  return screen;
}

/** Clicks a button of the step, and waits until the form has moved on or has found fault with a field. */
async function press(
  filling: Filling,
  control: Control,
  { blank, before }: { blank: Screen; before: Screen },
  hasMoved: (screen: Screen) => boolean,
): Promise<void> {
  if (!(await filling.input.input("click", control))) throw planChanged("The form changed as it was being filled.");
  // Some errors are not marked as errors: they are a description that the field did not have at first.
  const problemOf = ({ label, problem, description }: Field): string | undefined =>
    problem ?? (blank.fields.find((field) => field.label === label)?.description ? undefined : description);
  const faulted = ({ fields }: Screen): Field[] =>
    fields.map((field) => ({ ...field, problem: problemOf(field) })).filter(({ problem }) => problem);
  // An error that was there before the click may be about to go.
  const isNew = (field: Field): boolean => faulted(before).every(({ label }) => label !== field.label);
  const after =
    (await screenWhere(filling, (screen) => hasMoved(screen) || faulted(screen).some(isNew))) ??
    (await screenWhere(filling, (screen) => faulted(screen).length > 0, 0));
  if (!after) throw filling.run.deadEnd();
  if (!hasMoved(after)) throw new NeedsInput(faulted(after).map((field) => ({ ...field, required: true })));
}
