import { PageInput } from "./input.ts";
import type { Control, ListControl, Spot } from "./snapshot.ts";
import type { Viewer } from "./viewer.ts";

// The only clicks that pass no gate and need no permit.

/** Clicks a list's row or pager, in its turn among the page loads. */
export function follow(viewer: Viewer, target: ListControl<Control | Spot>): Promise<boolean> {
  return viewer.tab.paced(() => new PageInput(viewer).input("click", target));
}

/** Opens a row that is itself a button. A pointer could land on a button inside it, so the click is given directly. */
export function openRow(viewer: Viewer, row: ListControl): Promise<void> {
  return viewer.tab.paced(() => new PageInput(viewer).toggle(row));
}

/** A model's click. It can send nothing, since the lock is strict. */
export function clickInStrictMode(viewer: Viewer, control: Control): Promise<boolean> {
  if (!viewer.tab.lock.isStrict) throw new Error("A model may click only in strict mode");
  return viewer.tab.paced(() => new PageInput(viewer).input("click", control));
}
