import type { Line } from "../../page/page-text.ts";
import type { TopCard } from "../profile/top-card.ts";
import type { Term } from "../vocabulary/index.ts";
import type { Gap, Part } from "../words/gap.ts";
import { DEGREE_TERMS, unknownBadges } from "./degree.ts";

/** The badges beside people's names, for each person whose degree was not read. */
export function degreeLabels(people: Line[][]): Part {
  return { terms: [...DEGREE_TERMS], shown: [...new Set(people.flatMap(unknownBadges))] };
}

/** The degree tells whether the person is a connection, where no button does. */
export function degreeOnCard(card: TopCard | undefined, needed: Term[] = []): Gap | undefined {
  if (!card || card.state === "self") return undefined;
  return {
    about: "the top of a person's profile",
    parts: [degreeLabels([card.badges])],
    needed,
    names: [card.person.name],
  };
}
