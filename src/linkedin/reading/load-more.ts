import { asListControl, closest, controlsIn, type ListControl, type Snapshot } from "../../page/snapshot.ts";
import { keyOfLink } from "../people/names.ts";
import { isLabelled } from "../vocabulary/index.ts";
import { liesAside, mainOf } from "./regions.ts";

/** The button that brings a list's next batch. One in a person's row only expands their text. */
export function findLoadMore(page: Snapshot): ListControl | undefined {
  return controlsIn(mainOf(page))
    .map(asListControl)
    .find((control) => {
      if (control.role !== "button" || control.disabled || !isLabelled("loadMore", control)) return false;
      const row = closest(control, ({ role }) => role === "listitem");
      return !liesAside(control) && !(row && controlsIn(row).some(keyOfLink));
    });
}
