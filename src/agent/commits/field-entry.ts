import type { PageInput } from "../../page/input.ts";
import { isSameText } from "../../page/page-text.ts";
import type { Viewer, Wait } from "../../page/viewer.ts";
import { type Entry, type Field, OPTION_SEPARATOR, type Question, type Screen } from "../form.ts";
import { optionNamed, placesNamed, yesOrNo } from "../options.ts";

/** How long a field is given to show what was put into it, or a typeahead its options. */
const ECHO_MS = 3000;
/** An upload can be several requests, one after the other. */
const UPLOAD_QUIET_MS = 400;
const MEGABYTE = 1024 * 1024;
const NO_SUCH_OPTION = "Your answer is not one of its options.";

export type Fault = Pick<Question, "problem"> & Partial<Question>;

/** Waits until the form's screen passes `test`. */
type ScreenWhere = (test: (screen: Screen) => unknown, wait: Wait) => Promise<Screen | undefined>;

/** Puts one entry into one field of any kind. */
export class FieldEntry {
  private readonly input: PageInput;
  private readonly viewer: Viewer;
  private readonly screenWhere: ScreenWhere;

  constructor(input: PageInput, viewer: Viewer, screenWhere: ScreenWhere) {
    this.input = input;
    this.viewer = viewer;
    this.screenWhere = screenWhere;
  }

  private async fieldWhere(
    { key }: Field,
    test: (field: Field) => unknown,
    wait: Wait = { patienceMs: ECHO_MS },
  ): Promise<Field | undefined> {
    const find = (screen: Screen | undefined): Field | undefined =>
      screen?.fields.find((field) => field.key === key && test(field));
    const since = performance.now() - ECHO_MS;
    const found = find(await this.screenWhere(find, wait));
    // The answer is not at fault if the site has not replied to it.
    if (!found && this.viewer.tab.traffic.waitingSince >= since) throw this.viewer.stillLoading();
    return found;
  }

  /** Reads it back too. Gives the fault, if the field does not hold the entry then. */
  async enter(field: Field, entry: Entry): Promise<Fault | undefined> {
    if ("file" in entry) return this.upload(field, entry.file);
    if (field.kind === "file" && field.value === entry.text) return undefined;
    if (field.control?.disabled && field.value !== entry.text) return { problem: "The site has locked this field." };
    if (field.more && !field.options.includes(entry.text) && optionNamed(field.options, entry.text) === undefined) {
      await this.input.input("click", field.more);
      const longer = await this.fieldWhere(field, ({ options }) => options.length > field.options.length);
      return longer ? this.enter(longer, entry) : { problem: NO_SUCH_OPTION };
    }
    if (field.kind === "file" && field.options.length === 0) return { problem: "It takes a file, not a text." };
    if (field.kind === "typeahead") return this.pick(field, entry.text);
    const expected = await (field.options.length > 0 ? this.choose(field, entry.text) : this.type(field, entry.text));
    if (typeof expected !== "string") return expected;
    return (await this.fieldWhere(field, ({ value }) => isSameText(value, expected)))
      ? undefined
      : { problem: "The field did not keep your answer exactly." };
  }

  /** Where an older file of that name is chosen already, the name proves nothing until the upload has been answered. */
  private async upload(field: Field, file: Extract<Entry, { file: unknown }>["file"]): Promise<Fault | undefined> {
    if (file.buffer.length > (field.megabytes ?? Infinity) * MEGABYTE)
      return { problem: `${file.name} is too large: this form takes at most ${field.megabytes} MB.`, required: true };
    const since = performance.now();
    if (field.upload) await this.input.upload(field.upload, file);
    const hasArrived = (now: Field): boolean => {
      const sends = this.viewer.tab.traffic.sendsSince(since);
      const isNews =
        field.value !== file.name || sends === "answered" || (sends === "none" && now.listing !== field.listing);
      return now.value === file.name && isNews && sends !== "open";
    };
    const wait = { patienceMs: this.viewer.timeoutMs, quietMs: UPLOAD_QUIET_MS };
    const arrived = field.upload && (await this.fieldWhere(field, hasArrived, wait));
    return arrived ? undefined : { problem: "The site did not take the file.", required: true };
  }

  private async type({ control, value, maxLength: limit = Infinity }: Field, text: string): Promise<string | Fault> {
    if (!control) return { problem: NO_SUCH_OPTION };
    if (text.length > limit) return { problem: `Your answer has ${text.length} characters, and it takes ${limit}.` };
    if (value !== text) {
      await this.input.insert(control, text);
      await this.input.settle(control);
    }
    return text;
  }

  private async choose(field: Field, answer: string): Promise<string | Fault> {
    const { options, control, boxes } = field;
    if (control && field.kind === "checkbox") {
      const ticked = yesOrNo(answer);
      if (ticked !== undefined && ticked !== (field.value === "Yes")) await this.input.toggle(control);
      return ticked === undefined ? { problem: NO_SUCH_OPTION } : ticked ? "Yes" : "No";
    }
    const places = placesNamed(field, answer);
    if (!places)
      return { problem: options.includes(answer) ? "Several of its options have that name." : NO_SUCH_OPTION };
    const expected = options.filter((_, at) => places.includes(at)).join(OPTION_SEPARATOR);
    if (expected === field.value) return expected;
    if (control)
      await this.input.select(control, control.field?.options?.findIndex(({ label }) => label === expected) ?? -1);
    for (const at of boxes?.keys() ?? []) {
      const now = await this.fieldWhere(field, () => true);
      const [box, isWanted] = [now?.boxes?.[at], places.includes(at)];
      if (box && now?.ticked?.[at] !== isWanted && (isWanted || field.several)) await this.input.toggle(box);
    }
    return expected;
  }

  /** Only an option that is the whole answer is picked. The first suggestion is often another place of that name. */
  private async pick(field: Field, answer: string): Promise<Fault | undefined> {
    if (!field.control || field.value === answer) return undefined;
    const labels = (now: Field | undefined): string[] => [...new Set(now?.offers?.map(({ label }) => label))];
    await this.input.insert(field.control, answer);
    const offering =
      (await this.fieldWhere(field, (now) => optionNamed(labels(now), answer) !== undefined)) ??
      (await this.fieldWhere(field, () => true));
    const named = labels(offering)[optionNamed(labels(offering), answer) ?? -1];
    const offer = offering?.offers?.find(({ label }) => label === named);
    if (offer) await this.input.input("click", offer.spot);
    else if (offering?.control) await this.input.insert(offering.control, "");
    const picked =
      offer && (await this.fieldWhere(field, ({ value, offers }) => value === offer.label && !offers?.length));
    return picked ? undefined : { problem: NO_SUCH_OPTION, options: labels(offering) };
  }
}
