import type { PageInput } from "../../page/input.ts";
import { fold, isSameText } from "../../page/page-text.ts";
import type { Viewer, Wait } from "../../page/viewer.ts";
import {
  type Entry,
  type Field,
  OPTION_SEPARATOR,
  type Question,
  type Screen,
  type Suggestion,
  type UploadFile,
} from "../form.ts";
import { optionNamed, optionsChosen, yesOrNo } from "../options.ts";
import { UPLOAD_QUIET_MS } from "./attach.ts";

/** How long a field is given to show what was put into it, or a typeahead its options. */
const ECHO_MS = 3000;
const MEGABYTE = 1024 * 1024;

export type Fault = Pick<Question, "problem"> & Partial<Question>;

export interface EntryTools {
  input: PageInput;
  viewer: Viewer;
  /** Waits until the form's screen passes `test`. */
  screenWhere: (test: (screen: Screen) => unknown, wait: Wait) => Promise<Screen | undefined>;
}

/** Puts one entry into a field of any kind, and reads it back. Gives the fault, if the field does not hold it then. */
export async function enter(tools: EntryTools, field: Field, entry: Entry): Promise<Fault | undefined> {
  if ("file" in entry) return upload(tools, field, entry.file);
  const { kind, value, options, control, more } = field;
  if (value === entry.text && (kind === "file" || kind === "typeahead")) return undefined;
  if (control?.disabled && value !== entry.text) return { problem: "The site has locked this field." };
  if (more && !options.includes(entry.text) && optionNamed(options, entry.text) === undefined) {
    await tools.input.input("click", more);
    const longer = await fieldWhere(tools, field, (now) => now.options.length > options.length);
    return longer ? enter(tools, longer, entry) : noOption(options, entry.text);
  }
  if (kind === "file" && options.length === 0) return { problem: "It takes a file, not a text." };
  const put = kind === "typeahead" ? pickSuggestion : options.length > 0 ? choose : type;
  const expected = await put(tools, field, entry.text);
  if (typeof expected !== "string") return expected;
  const isKept = await fieldWhere(tools, field, (now) => isSameText(now.value, expected));
  return isKept ? undefined : { problem: "The field did not keep your answer exactly." };
}

async function fieldWhere(
  { screenWhere, viewer }: EntryTools,
  { label }: Field,
  test: (field: Field) => unknown = () => true,
  wait: Wait = { patienceMs: ECHO_MS },
): Promise<Field | undefined> {
  const find = (screen?: Screen): Field | undefined => screen?.fields.find((now) => now.label === label && test(now));
  const since = performance.now() - ECHO_MS;
  const found = find(await screenWhere(find, wait));
  // The answer is not at fault if the site has not replied to it.
  if (!found && viewer.tab.traffic.waitingSince >= since) throw viewer.stillLoading();
  return found;
}

function noOption(options: string[], answer: string): Fault {
  const hasTwins = options.some((option) => fold(option) === fold(answer));
  return {
    options,
    problem: hasTwins ? "Several of its options have that name." : "Your answer is not one of its options.",
  };
}

/** Where an older file of that name is chosen already, the name proves nothing until the upload has been answered. */
async function upload(tools: EntryTools, field: Field, file: UploadFile): Promise<Fault | undefined> {
  if (file.buffer.length > (field.megabytes ?? Infinity) * MEGABYTE)
    return { problem: `${file.name} is too large: this form takes at most ${field.megabytes} MB.`, required: true };
  const since = performance.now();
  if (field.upload) await tools.input.upload(field.upload, file);
  const hasArrived = (now: Field): boolean => {
    const sends = tools.viewer.tab.traffic.sendsSince(since);
    const isFresh =
      field.value !== file.name || sends === "answered" || (sends === "none" && now.listing !== field.listing);
    return now.value === file.name && isFresh && sends !== "open";
  };
  const wait = { patienceMs: tools.viewer.timeoutMs, quietMs: UPLOAD_QUIET_MS };
  const arrived = field.upload && (await fieldWhere(tools, field, hasArrived, wait));
  return arrived ? undefined : { problem: "The site did not take the file.", required: true };
}

// Each of the following gives the value that the field must then hold, or a fault.

async function type({ input }: EntryTools, field: Field, text: string): Promise<string | Fault> {
  const { control, value, maxLength = Infinity } = field;
  if (text.length > maxLength)
    return { problem: `Your answer has ${text.length} characters, and it takes ${maxLength}.` };
  if (control && value !== text) {
    await input.insert(control, text);
    await input.settle(control);
  }
  return text;
}

async function choose(tools: EntryTools, field: Field, answer: string): Promise<string | Fault> {
  const { options, control, boxes } = field;
  if (control && field.kind === "checkbox") {
    const ticked = yesOrNo(answer);
    if (ticked === undefined) return noOption(options, answer);
    if (ticked !== (field.value === "Yes")) await tools.input.toggle(control);
    return ticked ? "Yes" : "No";
  }
  const indexes = optionsChosen(field, answer);
  if (!indexes) return noOption(options, answer);
  const expected = options.filter((_, at) => indexes.includes(at)).join(OPTION_SEPARATOR);
  if (expected === field.value) return expected;
  if (control)
    await tools.input.select(control, control.field?.options?.findIndex(({ label }) => label === expected) ?? -1);
  for (const at of boxes?.keys() ?? []) {
    const now = await fieldWhere(tools, field);
    const [box, isWanted] = [now?.boxes?.[at], indexes.includes(at)];
    if (box && now?.ticked?.[at] !== isWanted && (isWanted || field.several)) await tools.input.toggle(box);
  }
  return expected;
}

/** Only an option that is the whole answer is picked. The first suggestion is often another place of that name. */
async function pickSuggestion(tools: EntryTools, field: Field, answer: string): Promise<string | Fault> {
  const labels = (now?: Field): string[] => [...new Set(now?.suggestions?.map(({ label }) => label))];
  const matchIn = (now?: Field): Suggestion | undefined =>
    now?.suggestions?.find(({ label }) => label === labels(now)[optionNamed(labels(now), answer) ?? -1]);
  if (field.control) await tools.input.insert(field.control, answer);
  const open = (await fieldWhere(tools, field, matchIn)) ?? (await fieldWhere(tools, field));
  const match = matchIn(open);
  if (!match) {
    if (open?.control) await tools.input.insert(open.control, "");
    return noOption(labels(open), answer);
  }
  if (!(await tools.input.input("click", match.spot)))
    return { problem: "The site did not let that option be picked." };
  // Some lists stay open after a pick. Leaving the box closes most, and Escape could close the whole form.
  if (await fieldWhere(tools, field, (now) => labels(now).length === 0)) return match.label;
  const box = (await fieldWhere(tools, field))?.control;
  if (box) await tools.input.settle(box);
  return match.label;
}
