import { DEGREE_TERMS, unknownBadges } from "../readers/degree.ts";
import type { TopCard } from "../readers/top-card.ts";
import type { Gap, Part } from "./gap.ts";

/** The badges beside people's names, for each person whose degree was not read. */
export function degreeLabels(people: string[][]): Part {
  return { terms: [...DEGREE_TERMS], shown: [...new Set(people.flatMap(unknownBadges))] };
}

export function degreeOnCard(card: TopCard | undefined): Gap | undefined {
  if (!card || card.state === "self") return undefined;
  return {
    about: "the top of a person's profile",
    parts: [degreeLabels([card.badges])],
    needed: [],
    useful: [...DEGREE_TERMS],
    names: [card.person.name],
  };
}
