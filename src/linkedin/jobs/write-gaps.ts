import type { Seen } from "../../agent/task.ts";
import { says, type Term } from "../vocabulary/index.ts";
import type { Gap, GapFinder } from "../words/gap.ts";
import { jobCardOf } from "./card-place.ts";
import { topOfJob } from "./read-gaps.ts";

// The words that saving a job, or applying to one, may miss.

function jobTop(seen: Seen, buttonTerms: Term[], lineTerms: Term[]): Gap {
  const { buttons, lines } = topOfJob(seen.page);
  return {
    about: "the top of a job's page",
    parts: [
      { terms: buttonTerms, shown: buttons },
      { terms: lineTerms, shown: lines },
    ],
    needed: [...buttonTerms, ...lineTerms].filter((term) => term !== "applyLimit"),
  };
}

export const saveButton: GapFinder = (seen) => {
  const card = jobCardOf(seen);
  return card && !card.save ? jobTop(seen, ["saveJob", "savedJob"], []) : undefined;
};

export const savedButton: GapFinder = (seen) => {
  const card = jobCardOf(seen);
  return card && !card.save ? jobTop(seen, ["savedJob"], []) : undefined;
};

export const applyButton: GapFinder = (seen) => {
  const card = jobCardOf(seen);
  if (!card || card.facts.closed || card.facts.applied) return undefined;
  if (!card.apply) return jobTop(seen, ["easyApply", "externalApply"], ["jobClosed", "applied"]);
  const isExplained = card.lines.some((line) => says("applyLimit", line));
  return card.apply.disabled && !isExplained ? jobTop(seen, [], ["applyLimit"]) : undefined;
};

export const appliedNotice: GapFinder = (seen) => {
  const card = jobCardOf(seen);
  return card && !card.apply && !card.facts.applied ? jobTop(seen, [], ["applied"]) : undefined;
};
