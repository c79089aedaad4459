import { says, type Term } from "../vocabulary/index.ts";
import type { Gap, GapFinder } from "../words/gap.ts";
import type { JobCard } from "./card.ts";
import { jobCardOf } from "./card-place.ts";

// The words that saving a job, or applying to one, may miss.

function jobTop({ top }: JobCard, buttonTerms: Term[], lineTerms: Term[]): Gap {
  return {
    about: "the top of a job's page",
    parts: [
      { terms: buttonTerms, shown: top.buttons },
      { terms: lineTerms, shown: top.lines },
    ],
    needed: [...buttonTerms, ...lineTerms].filter((term) => term !== "applyLimit"),
  };
}

export const saveButton: GapFinder = (seen) => {
  const card = jobCardOf(seen);
  return card && !card.save ? jobTop(card, ["saveJob", "savedJob"], []) : undefined;
};

export const savedButton: GapFinder = (seen) => {
  const card = jobCardOf(seen);
  return card && !card.save ? jobTop(card, ["savedJob"], []) : undefined;
};

export const applyButton: GapFinder = (seen) => {
  const card = jobCardOf(seen);
  if (!card || card.facts.closed || card.facts.applied) return undefined;
  if (!card.apply) return jobTop(card, ["easyApply", "externalApply"], ["jobClosed", "applied"]);
  const isExplained = card.lines.some((line) => says("applyLimit", line));
  return card.apply.disabled && !isExplained ? jobTop(card, [], ["applyLimit"]) : undefined;
};

export const appliedNotice: GapFinder = (seen) => {
  const card = jobCardOf(seen);
  return card && !card.apply && !card.facts.applied ? jobTop(card, [], ["applied"]) : undefined;
};
