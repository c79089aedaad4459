import type { Approvable, WriteStep } from "../approval/hash.ts";
import type { Writes } from "./gate.ts";
import type { Scene, Task } from "./types.ts";

/** Every write of a task, in order. `implied` ones come with the task, and no planner names them. */
export function writeSteps(task: Task, { editor, commit, untick = [] }: Writes): (WriteStep & { implied?: true })[] {
  const implied = (steps: WriteStep[]): WriteStep[] => steps.map((step) => ({ ...step, implied: true }));
  const { role, name } = commit.control;
  return [
    ...implied(untick.map((box) => ({ type: "untick", role: box.role, name: box.name }))),
    ...(editor ? [{ type: "type", role: editor.role, name: editor.name, text: task.text }] : []),
    { type: commit.type, role, name, ...(commit.type === "press" && { key: "Enter" }) },
    ...implied(task.followUp ? [{ type: "answer", role: "button", name: task.followUp.name }] : []),
    ...implied(task.form ? [{ type: "fill", role: "form", name: task.form.name }] : []),
    ...implied(task.form?.submit ? [{ type: "click", ...task.form.submit }] : []),
  ];
}

export function approvable(task: Task, scene: Scene, writes: Writes): Approvable {
  const { verb, text, details } = task;
  const steps = writeSteps(task, writes);
  return {
    account: scene.account.url,
    intent: { verb, subject: scene.subject.url, text, details, premise: task.premise?.(scene) },
    // The control that opens a form is renamed once there is a draft. What is approved is what goes into the form.
    writes: task.form ? steps.filter(({ implied }) => implied) : steps,
  };
}
