import { linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  controlsIn,
  isDialog,
  isEditor,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isPostEditor } from "../attributes.ts";
import { spelledNameIn } from "../people/names.ts";
import { isButtonFor } from "../reading/authored-text.ts";
import { mainOf } from "../reading/regions.ts";
import { isLabelled, says } from "../vocabulary/index.ts";

export const AUDIENCES = { anyone: "audienceAnyone", connections: "audienceConnections" } as const;

export type Audience = keyof typeof AUDIENCES;

export interface PostComposer {
  editor: Control;
  /** Disabled while the editor is empty. */
  post?: Control;
  /** The control that says who will see the post, and opens the choice of that. */
  chip?: Control;
  /** An `Audience`, or the site's own words for another one, such as a group. */
  audience?: string;
  /** Whether it holds a picture, a file or the like. */
  hasAttachment: boolean;
}

function audienceCalled(words: string): Audience | undefined {
  return (Object.keys(AUDIENCES) as Audience[]).find((audience) => says(AUDIENCES[audience], words));
}

/** The account's name can come before the words, as in "Sam Okafor Post to Anyone". */
function endingsOf(label: string): string[] {
  return label.split(" ").map((_word, at, words) => words.slice(at).join(" "));
}

function audienceOf(control: Control): string | undefined {
  const labels = [control.name, textOf(control)];
  const words =
    [...labels, ...labels.flatMap(endingsOf)].map((label) => spelledNameIn("audience", label)).find(Boolean) ??
    labels.flatMap(endingsOf).find((label) => says("audience", label));
  return words && (audienceCalled(words) ?? words);
}

/** The classic layout's comment boxes have the editor's name too, but lie in no dialog. */
export function readPostComposer(page: Snapshot): PostComposer | undefined {
  const isKeyed = (editor: Control): boolean => closest(editor, isPostEditor) !== undefined;
  // An editor may have no name. No other dialog has both an audience and a button that publishes.
  const isInComposer = (editor: Control): boolean => {
    const dialog = closest(editor, isDialog);
    if (!dialog) return false;
    if (isLabelled("postEditor", editor)) return true;
    const others = controlsIn(dialog).filter((control) => control !== editor);
    return !others.some(isEditor) && others.some((it) => isLabelled("publish", it)) && others.some(audienceOf);
  };
  const editor = controlsIn(page.root).findLast(
    (control) => isEditor(control) && (isKeyed(control) || isInComposer(control)),
  );
  if (!editor) return undefined;
  const controls = controlsIn(closest(editor, isDialog) ?? mainOf(page)).filter((control) => control !== editor);
  const chip = controls.find(audienceOf);
  const [post, ...others] = controls.filter((control) => control.role === "button" && isLabelled("publish", control));
  return {
    editor,
    post: others.length === 0 ? post : undefined,
    chip,
    audience: chip && audienceOf(chip),
    hasAttachment: controls.some((control) => isLabelled("chip", control)),
  };
}

/** The box on the feed that opens the composer. */
export function findStartPost(page: Snapshot): Control | undefined {
  return controlsIn(mainOf(page)).find((control) => isButtonFor(control, "startPost"));
}

/** The open choice of who sees a post: the option for `wanted`, and the button that keeps it, if it has one. */
export function readAudienceChoice(page: Snapshot, wanted: string): { option: Control; done?: Control } | undefined {
  const labels = (control: Control): string[] => {
    const label = control.tag === "input" ? closest(control, ({ tag }) => tag === "label") : undefined;
    return [control.name, linesOf(label ?? control)[0]?.text ?? ""];
  };
  // An option can have its explanation in its name, as in "Anyone Anyone on or off LinkedIn".
  const starts = (label: string): string[] => [1, 2].map((words) => label.split(" ").slice(0, words).join(" "));
  const isWanted = (control: Control): boolean =>
    labels(control)
      .flatMap((label) => (control.role.endsWith("radio") ? starts(label) : label))
      .some((label) => audienceCalled(label) === wanted);
  const isPopUp = (node: PageNode): unknown =>
    isDialog(node) || node.role === "menu" || node.attrs?.popover !== undefined;
  const options = controlsIn(page.root).filter(
    (control) => control.role !== "link" && !isEditor(control) && isWanted(control),
  );
  const option =
    options.find(({ role }) => role.endsWith("radio")) ?? options.find((control) => closest(control, isPopUp));
  const holder = closest(option, isDialog) ?? closest(option, isPopUp);
  return (
    option && { option, done: holder && controlsIn(holder).find((control) => isButtonFor(control, "audienceDone")) }
  );
}
