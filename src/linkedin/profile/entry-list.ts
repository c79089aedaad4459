import { extractRows, type Values, type Wanted } from "../../agent/extraction/index.ts";
import type { PageLine } from "../../agent/extraction/lines.ts";
import type { Model } from "../../model/types.ts";
import { textOf } from "../../page/page-text.ts";
import { asListControl, closest, contains, findAll, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import { isLongText } from "../attributes.ts";
import { degreeIn } from "../people/degree.ts";
import type { Take } from "../reading/reader.ts";
import { buttonsAfter } from "../reading/regions.ts";
import { profileLink } from "../urls.ts";
import { type Entry, entriesIn, isLengthOfTime, isOutsideEntryText, takeEntries } from "./entries.ts";

/** What a section gave, and whether that is all that it holds. */
export interface SectionResult<Value = unknown> {
  value?: Value;
  isWhole: boolean;
}

/** How what stands under a section's heading is read: by its structure, and by a model. */
export interface Content<Value> {
  read(section: PageNode, take: Take, page: Snapshot): Value | undefined;
  byModel(model: Model, lines: PageLine[]): Promise<SectionResult<Value>>;
}

/** One kind of entry. A model is asked for `fields`, by `description`. */
export interface EntryKind<Row> extends Wanted<string> {
  /** Undefined where the entry is not understood. One entry can hold several rows, as a company's does. */
  read(entry: Entry, take: Take, page: Snapshot): Row | Row[] | undefined;
  fromModel(values: Values<string>): Row | undefined;
}

/** A suggested person is known by their degree, or by the link to their profile. */
function isPerson({ head }: Entry): boolean {
  const link = closest(head[0]?.node, ({ role }) => role === "link");
  return (
    profileLink(link?.attrs?.href)?.subpage === "" ||
    // A bare number after the dot is a count of endorsements.
    head.slice(0, 2).some(({ text }) => /[·•] ?\d\D/.test(text) && degreeIn(text))
  );
}

/** Whether the model has taken only a part of a line, as "Acme" of "Acme · Full-time", and given the rest no place. */
function leavesPartOut(row: Values<string>): boolean {
  const facts = Object.values(row).filter((found) => found !== undefined);
  return facts.some(({ first }) => {
    const taken = facts.filter((fact) => fact.first === first).map(({ text }) => text);
    const isTaken = (part: string): boolean => taken.some((text) => text.includes(part) || part.includes(text));
    return partsOf(first.text).some((part) => !isTaken(part) && !isLengthOfTime(part));
  });
}

/** A long list ends in a button that brings the rest. One in unknown words is never clicked. */
function takeLoadMore(section: PageNode, entries: Entry[], take: Take): void {
  const nodes = entries.map(({ node }) => node).filter((node) => node !== section && contains(section, node));
  const buttons = buttonsAfter(nodes, section).filter((button) => textOf(button) && !closest(button, isLongText));
  // Where entries have no elements of their own, a button may belong to any of them.
  const isBelow = nodes.length > 0 && buttons.length > 0;
  const known = take.control("loadMore", isBelow ? buttons : buttons.slice(-1), isBelow ? "likely" : "possible");
  take.more(known ? asListControl(known) : isBelow);
}

/** A section that is a list of entries. */
export function listOf<Row>(kind: EntryKind<Row>): Content<Row[]> {
  const distinct = (rows: Row[]): Row[] | undefined => (rows.length > 0 ? [...new Set(rows)] : undefined);
  return {
    read(section, take, page) {
      const { entries, stray } = entriesIn(section);
      for (const node of findAll(
        section,
        (it) => it.role !== "button" && (isOutsideEntryText(it) || it.copy === "spoken"),
      ))
        take.skip(node, "furniture");
      if (stray.length > 0) take.notRead("entries");
      takeLoadMore(section, entries, take);
      return distinct(
        takeEntries(entries, take, (entry) => (isPerson(entry) ? undefined : kind.read(entry, take, page))),
      );
    },
    async byModel(model, lines) {
      const found = await extractRows(model, lines, kind);
      const rows = found.rows.flatMap((values) => kind.fromModel(values) ?? []) as Row[];
      const isSpare = ({ text, isLabel }: PageLine): boolean => isLabel || text.split(" · ").some(isLengthOfTime);
      const isAllPlaced =
        rows.length === found.rows.length && found.left.every(isSpare) && !found.rows.some(leavesPartOut);
      return { value: distinct(rows), isWhole: found.isWhole && rows.length > 0 && isAllPlaced };
    },
  };
}
