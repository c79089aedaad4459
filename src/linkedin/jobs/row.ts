import { type Line, linesOf, textOf } from "../../page/page-text.ts";
import { blockAround, closest, contains, controlsIn, find, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import { jobIdOfRow } from "../attributes.ts";
import { hoursAgo } from "../reading/dates.ts";
import type { Take } from "../reading/reader.ts";
import { mainOf } from "../reading/regions.ts";
import { jobIdOf, jobUrl } from "../urls.ts";
import { foreignLanguage, knowsLanguage, says } from "../vocabulary/index.ts";
import { bracketOf, mayBeAgeOrPay, payIn, splitPlace, workTypeOf } from "./terms.ts";

/** A job in any list. Its facts are in the page's words. */
export interface JobRow {
  /** Both are left out where the site gives a row no id. */
  id?: string;
  url?: string;
  title: string;
  company?: string;
  location?: string;
  workType?: string;
  posted?: string;
  pay?: string;
  /** False only where other rows of the list have the label, and this one has not. */
  easyApply?: boolean;
  /** The facts that the row may give in words which are not known. */
  notRead?: string[];
}

export interface ListedJob extends JobRow {
  /** The id, or else the row's words. */
  key: string;
  /** What else the row says, in words that are not known. */
  labels: string[];
}

export function rowOf<Row extends ListedJob>({ key: _key, labels: _labels, ...job }: Row): Omit<Row, "key" | "labels"> {
  return job;
}

const FEW_ROWS = 2;
const MAX_BADGE_LENGTH = 30;
const BADGE = /^\(?(verified( job)?|with verification|promoted)\)?$/i;
const STATUS = /^(viewed|saved|applied|be an early applicant|actively (recruiting|reviewing applicants))$/i;

export function idOfRow(item: PageNode): string | undefined {
  return (
    jobIdOfRow(item) ??
    controlsIn(item)
      .map(({ attrs }) => jobIdOf(attrs?.href))
      .find(Boolean)
  );
}

/** A row starts with its title, company and place. `head` are the lines of those three, and `below` the rest. */
export function headOf(
  item: PageNode,
): (Pick<JobRow, "title" | "company" | "location"> & { head: Line[]; below: Line[] }) | undefined {
  const id = idOfRow(item);
  const titleLink = controlsIn(item).find((link) => id && jobIdOf(link.attrs?.href) === id && textOf(link));
  const all = linesOf(item, ({ role, copy }) => role === "button" || copy === "spoken").filter(
    ({ text }) => !BADGE.test(text) && /[\p{L}\p{N}]/u.test(text),
  );
  const lines = all.slice(
    Math.max(
      0,
      all.findIndex(({ node }) => titleLink && contains(titleLink, node)),
    ),
  );
  const [first, ...rest] = lines.map(({ text }) => text.replaceAll("\n", " "));
  if (!first) return undefined;
  const shown = closest(lines[0]?.node, ({ copy }) => copy === "seen");
  const title = (shown ? textOf(shown) : first).replace(/\s*(\(Verified job\)|,? with verification)$/, "");
  // The title can come twice, for the eye and for screen readers, with nothing to say so.
  const copies = rest[0] === title && rest.length > 2 ? 1 : 0;
  const [second, third] = rest.slice(copies);
  const cut = second?.lastIndexOf(" · ") ?? -1;
  const [company, location] = cut > 0 ? [second?.slice(0, cut), second?.slice(cut + 3)] : [second, third];
  const end = copies + (cut > 0 ? 2 : 3);
  return { title, company, location, head: lines.slice(0, end), below: lines.slice(end) };
}

/** A card without an id is known by its head, and by its place among the cards with the same head. */
function keyOfCard(card: PageNode, page: Snapshot): string {
  const wordsOf = (node: PageNode): string => {
    const { title, company, location } = headOf(node) ?? {};
    return [title, company, location].join("\n");
  };
  const words = wordsOf(card);
  const twins: PageNode[] = controlsIn(mainOf(page)).filter((it) => it.role === "button" && wordsOf(it) === words);
  return `${words}\n${twins.indexOf(card)}`;
}

/** An age can be followed or preceded by a longer form of it for screen readers. */
function ageIn({ node, text }: Line, language: string): string | undefined {
  const time = closest(node, ({ tag }) => tag === "time");
  const own = time?.children.filter((child) => typeof child === "string").join("");
  const seen = find(blockAround(node) ?? node, ({ copy }) => copy === "seen");
  const isAge = (part: string): boolean => hoursAgo(part, language) !== undefined || says("age", part);
  const parts = [own?.trim() ?? "", seen ? textOf(seen) : "", text].flatMap(partsOf);
  // "Applied 2 days ago" is not the job's age.
  if (parts.some((part) => isAge(part) && says("applied", part))) return undefined;
  return parts.find(isAge) ?? (time && textOf(time));
}

export function readJobRow(item: PageNode, take: Take, page: Snapshot): ListedJob | undefined {
  const [id, found] = [idOfRow(item), headOf(item)];
  if (!found?.company || !(id ?? item.role === "button")) return undefined;
  // The other facts come from below the place, so that no title or company's name is taken for one.
  const { head, below, ...names } = found;
  const parts = below.flatMap(({ text }) => partsOf(text));
  const workType = splitPlace(names.location).workType ?? parts.find(workTypeOf);
  const posted = below.map((line) => ageIn(line, page.language)).find(Boolean);
  const pay = payIn(parts);
  const easyApply = [...parts, ...below.map(({ node }) => textOf(node))].find((text) => says("easyApply", text));
  const isKnown = (part: string): boolean =>
    STATUS.test(part) || [workType, posted, pay, easyApply].some((fact) => fact && part.includes(fact));
  take.passage([...head, ...below.filter(({ text }) => partsOf(text).every(isKnown))]);
  take.names(names.title, names.company);
  return {
    key: id ?? keyOfCard(item, page),
    id,
    url: id && jobUrl(id),
    ...names,
    workType,
    posted,
    pay,
    easyApply: easyApply ? true : undefined,
    notRead: !workType && bracketOf(names.location) ? ["workType"] : undefined,
    labels: parts.filter((part) => !isKnown(part)),
  };
}

/** Any one row can lack an age, pay or Easy Apply, so only the rows together tell that a word is missing. */
export function missRowWords(jobs: ListedJob[], take: Take, language: string): void {
  const labels = jobs.flatMap((job) => job.labels);
  // A word that was learned on a job's page is a work type, and does not yet say which.
  const brackets = jobs.flatMap(({ location, workType }) => (workTypeOf(workType) ? [] : (bracketOf(location) ?? [])));
  take.miss({ terms: ["remote", "hybrid", "onSite"], need: "likely", kind: "line", among: brackets });
  // In English a badge counts only where rows share it.
  const least = foreignLanguage(language) ? 1 : FEW_ROWS;
  const badges = labels.filter(
    (label) =>
      label.length < MAX_BADGE_LENGTH && !/\d/.test(label) && labels.filter((it) => it === label).length >= least,
  );
  if (!jobs.some(({ easyApply }) => easyApply))
    take.miss({ terms: ["easyApply"], need: "likely", kind: "line", among: badges });
  // Rows have other numbers than an age and pay, so in a known language something else must be amiss too.
  const undated = jobs.filter(({ posted }) => !posted);
  const lacksAges = undated.length >= FEW_ROWS && undated.every((job) => job.labels.some(mayBeAgeOrPay));
  if (!knowsLanguage(language) || lacksAges || brackets.length >= FEW_ROWS)
    take.miss({ terms: ["age", "pay"], need: "likely", kind: "line", among: labels.filter(mayBeAgeOrPay) });
}

/** A row without the label has no Easy Apply only if the list is seen to use that label. */
export function withEasyApply<Row extends JobRow>(rows: Row[]): Row[] {
  if (!rows.some(({ easyApply }) => easyApply)) return rows;
  return rows.map((row) => ({ ...row, easyApply: row.easyApply ?? false }));
}
