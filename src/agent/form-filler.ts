import { type Permit, planChanged } from "../approval/permit.ts";
import { AppError } from "../errors.ts";
import { isSameText } from "./action-executor.ts";
import { approvable } from "./approvable.ts";
import {
  type Entry,
  type Field,
  type FilledForm,
  type Form,
  NeedsInput,
  OPTION_SEPARATOR,
  type Question,
  type Screen,
} from "./form.ts";
import type { Writes } from "./gate.ts";
import { Hands } from "./hands.ts";
import { optionNamed, optionsNamed, yesOrNo } from "./options.ts";
import type { Control } from "./snapshot.ts";
import type { Viewer } from "./viewer.ts";
import type { Walk } from "./walk.ts";

const MAX_SCREENS = 20;
const MAX_FIELDS = 200;
/** How long a field is given to show what was put into it, or a typeahead its options. */
const ECHO_MS = 3000;
const QUIET_MS = 200;
const NO_SUCH_OPTION = "Your answer is not one of its options.";

type Fault = Pick<Question, "problem"> & Partial<Question>;

/** Fills a task's form step by step, from the task's own entries. It cannot be made without a permit. */
export class FormFiller {
  private readonly walk: Walk;
  private readonly form: Form;
  private readonly viewer: Viewer;
  private readonly hands: Hands;
  private readonly opener: Control;
  /** The fields of the screens that have been left behind. */
  private readonly done: Field[] = [];

  constructor(permit: Permit, { walk, writes }: { walk: Walk; writes: Writes }, form: Form, viewer: Viewer) {
    permit.spend(approvable(walk.task, walk.scene, writes));
    this.walk = walk;
    this.form = form;
    this.viewer = viewer;
    this.hands = new Hands(viewer);
    this.opener = writes.commit.control;
  }

  /** Opens the form, and goes on until its submit control is in sight. */
  async fill(): Promise<FilledForm> {
    await this.open();
    for (let count = 0; count < MAX_SCREENS; count++) {
      const screen = await this.fillScreen();
      const fields = [...this.done, ...screen.fields];
      this.form.check(fields, screen.submit !== undefined);
      if (screen.submit) return { fields, submit: { role: screen.submit.role, name: screen.submit.name } };
      if (!screen.advance) throw this.walk.task.deadEnd(this.walk.scene);
      this.done.push(...screen.fields);
      await this.advance(screen, screen.advance);
    }
    throw new AppError("LINKEDIN_CHANGED", `The form has over ${MAX_SCREENS} steps.`, "Fill it in by hand.");
  }

  /** Compares the form once more, marks, and clicks the approved control. Says whether the click reached it. */
  async submit(mark: () => Promise<void>): Promise<boolean> {
    const approved = this.form.submit;
    const isApproved = ({ submit }: Screen): boolean =>
      approved !== undefined && submit?.role === approved.role && submit.name === approved.name && !submit.disabled;
    const screen = await this.screenWhere(isApproved);
    if (!screen?.submit) throw planChanged("The control that submits is gone, disabled or renamed.");
    this.form.check([...this.done, ...screen.fields], true);
    await mark();
    const witnesses = screen.fields.flatMap(({ control }) => control ?? []);
    return this.hands.input("click", screen.submit, { witnesses });
  }

  private async open(): Promise<void> {
    const { role, name } = this.opener;
    const sight = await this.walk.scopeWhere(() => true);
    const control = sight?.scope.controls.find((seen) => seen.role === role && seen.name === name);
    const isOpen = this.form.screen(this.walk.scene) !== undefined;
    if (!isOpen && !(control && (await this.viewer.tab.paced(() => this.hands.input("click", control)))))
      throw planChanged(`The ${role} "${name}" is gone.`);
    this.walk.record({ step: { type: "click", role, name }, act: "form" });
  }

  private screenWhere(test: (screen: Screen) => unknown, timeoutMs?: number): Promise<Screen | undefined> {
    return this.walk.until((scene) => {
      const screen = this.form.screen(scene);
      return screen && test(screen) ? screen : undefined;
    }, timeoutMs);
  }

  /** The screen once it has stopped changing: a step's fields, and what the site puts into them, can come late. */
  private async settledScreen(): Promise<Screen> {
    let last = { state: "", since: 0 };
    const screen = await this.screenWhere(({ key, fields }) => {
      const state = JSON.stringify([key, fields.map(({ value }) => value)]);
      if (state !== last.state || this.viewer.tab.isWaitingSince(Date.now() - ECHO_MS))
        last = { state, since: Date.now() };
      return Date.now() - last.since >= QUIET_MS;
    });
    if (screen) return screen;
    throw this.walk.task.deadEnd(this.walk.scene);
  }

  private async fillScreen(): Promise<Screen> {
    const faults = new Map<string, Fault | undefined>();
    const values = new Map<string, string>();
    let screen = await this.settledScreen();
    // An answer can bring a further question, so the screen is read anew after each.
    for (let at = 0; at >= 0 && faults.size < MAX_FIELDS; at = screen.fields.findIndex(({ key }) => !faults.has(key))) {
      const field = screen.fields[at];
      const entry = field && this.form.entryFor(field, [...this.done, ...screen.fields.slice(0, at)]);
      if (field) faults.set(field.key, entry && (await this.enter(field, entry)));
      if (!field || !entry) continue;
      screen = await this.settledScreen();
      values.set(field.key, screen.fields.find(({ key }) => key === field.key)?.value ?? "");
    }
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
    return screen;
  }

  private async advance(before: Screen, control: Control): Promise<void> {
    if (!(await this.hands.input("click", control))) throw planChanged("The form changed as it was being filled.");
    const faulted = ({ fields }: Screen): Field[] => fields.filter(({ problem }) => problem);
    const hasMoved = ({ key }: Screen): boolean => key !== before.key;
    // An error that was there before the click may be about to go.
    const isNew = (field: Field): boolean => faulted(before).every(({ key }) => key !== field.key);
    const after =
      (await this.screenWhere((screen) => hasMoved(screen) || faulted(screen).some(isNew))) ??
      (await this.screenWhere((screen) => faulted(screen).length > 0, 0));
    if (!after) throw this.walk.task.deadEnd(this.walk.scene);
    if (!hasMoved(after)) throw new NeedsInput(faulted(after).map((field) => ({ ...field, required: true })));
  }

  private async fieldWhere(
    { key }: Field,
    test: (field: Field) => unknown,
    timeoutMs = ECHO_MS,
  ): Promise<Field | undefined> {
    const find = (screen: Screen | undefined): Field | undefined =>
      screen?.fields.find((field) => field.key === key && test(field));
    return find(await this.screenWhere(find, timeoutMs));
  }

  /** Puts an entry into a field, and reads it back. Gives the fault, if it does not hold the entry then. */
  private async enter(field: Field, entry: Entry): Promise<Fault | undefined> {
    if ("file" in entry) {
      if (field.upload) await this.hands.upload(field.upload, entry.file);
      const hasArrived = (now: Field): boolean => now.value === entry.file.name && now.listing !== field.listing;
      const arrived = await this.fieldWhere(field, hasArrived, 3 * this.viewer.timeoutMs);
      return arrived ? undefined : { problem: "The site did not take the file.", required: true };
    }
    if (field.kind === "typeahead") return this.pick(field, entry.text);
    const expected = await (field.options.length > 0 ? this.choose(field, entry.text) : this.type(field, entry.text));
    if (typeof expected !== "string") return expected;
    return (await this.fieldWhere(field, ({ value }) => isSameText(value, expected)))
      ? undefined
      : { problem: "The field did not keep your answer exactly." };
  }

  private async type({ control, value }: Field, text: string): Promise<string | Fault> {
    const limit = Number(control?.attrs?.maxlength) || Infinity;
    if (!control) return { problem: NO_SUCH_OPTION };
    if (text.length > limit) return { problem: `Your answer has ${text.length} characters, and it takes ${limit}.` };
    if (value !== text) {
      await this.hands.insert(control, text);
      await this.hands.settle(control);
    }
    return text;
  }

  private async choose(field: Field, answer: string): Promise<string | Fault> {
    const { options, control, boxes } = field;
    if (control && field.kind === "checkbox") {
      const ticked = yesOrNo(answer);
      if (ticked !== undefined && ticked !== control.field?.checked) await this.hands.toggle(control);
      return ticked === undefined ? { problem: NO_SUCH_OPTION } : ticked ? "Yes" : "No";
    }
    const one = optionNamed(options, answer);
    const places = field.several ? optionsNamed(options, answer) : one === undefined ? undefined : [one];
    if (!places) return { problem: NO_SUCH_OPTION };
    const expected = options.filter((_, at) => places.includes(at)).join(OPTION_SEPARATOR);
    if (expected === field.value) return expected;
    if (control)
      await this.hands.select(control, control.field?.options?.findIndex(({ label }) => label === expected) ?? -1);
    for (const at of boxes?.keys() ?? []) {
      const box = (await this.fieldWhere(field, () => true))?.boxes?.[at];
      const isWanted = places.includes(at);
      if (box && box.field?.checked !== isWanted && (isWanted || field.several)) await this.hands.toggle(box);
    }
    return expected;
  }

  /** Only an option that is the whole answer is picked. The first suggestion is often another place of that name. */
  private async pick(field: Field, answer: string): Promise<Fault | undefined> {
    if (!field.control || field.value === answer) return undefined;
    const labels = (now: Field | undefined): string[] => now?.offers?.map(({ label }) => label) ?? [];
    await this.hands.insert(field.control, answer);
    const offering =
      (await this.fieldWhere(field, (now) => optionNamed(labels(now), answer) !== undefined)) ??
      (await this.fieldWhere(field, () => true));
    const offer = offering?.offers?.[optionNamed(labels(offering), answer) ?? -1];
    if (offer) await this.hands.input("click", offer.spot);
    else if (offering?.control) await this.hands.insert(offering.control, "");
    const picked =
      offer && (await this.fieldWhere(field, ({ value, offers }) => value === offer.label && !offers?.length));
    return picked ? undefined : { problem: NO_SUCH_OPTION, options: labels(offering) };
  }
}
