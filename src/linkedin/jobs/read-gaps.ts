import { fold, type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  childNodes,
  closest,
  controlsIn,
  findAll,
  isControl,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { partsOf } from "../../text/phrases.ts";
import { isBeyondTop, readJobCard, readJobDescription } from "../jobs/card.ts";
import { numberedLabels, rowLabels } from "../jobs/gaps.ts";
import { type JobListKind, readJobList } from "../jobs/list.ts";
import { DEGREE_TERMS } from "../people/degree.ts";
import { degreeLabels } from "../people/degree-gap.ts";
import { isAside, isHeading, liesAside, mainOf, nextControlsIn } from "../reading/regions.ts";
import { upTo } from "../reading/stretch.ts";
import { jobIdOf, profileLink, siteLink } from "../urls.ts";
import { knowsLanguage, knowsWord, says, type Term } from "../vocabulary/index.ts";
import { type Gap, MAX_SHORT_LINE, untranslated } from "../words/gap.ts";
import { aroundRows, buttonsIn, headingsOf, isForeign } from "../words/regions.ts";
import { peopleUnderTitles } from "./hiring-team.ts";

const FULL_PAGE_ROWS = 10;
const MAX_JOB_LINES = 16;

/** What lies above a job's description. */
export function topOfJob(page: Snapshot): { buttons: Control[]; lines: string[] } {
  const [main, id] = [mainOf(page), jobIdOf(page.url)];
  const nodes = findAll(main, (node) => !liesAside(node));
  const above = new Set(upTo(nodes, (node) => isBeyondTop(node, id)));
  const lines = linesOf(main, (node) => isAside(node) || isControl(node)).filter(({ node }) => above.has(node));
  return {
    buttons: buttonsIn(main).filter((button) => above.has(button)),
    lines: lines.slice(0, MAX_JOB_LINES).map(({ text }) => text),
  };
}

/** The headings over people, and the short lines beside them: the site also draws a title as a plain paragraph. */
function titlesOverPeople(page: Snapshot): string[] {
  return headingsOf(page).flatMap((heading) => {
    const parts = heading.parent ? childNodes(heading.parent) : [];
    const hasPeople = (part: PageNode): boolean => controlsIn(part).some((link) => profileLink(link.attrs?.href));
    const titles = parts.filter(
      (part, at) => controlsIn(part).length === 0 && parts.slice(at + 1, at + 2).some(hasPeople),
    );
    return [heading, ...titles].map((part) => textOf(part)).filter((text) => text.length < MAX_SHORT_LINE);
  });
}

export function jobGap(page: Snapshot): Gap | undefined {
  const card = readJobCard(page);
  if (!card) return undefined;
  const { facts, unreadKinds } = card;
  const { buttons, lines } = topOfJob(page);
  const labels = [...lines, ...buttons.map((it) => textOf(it))];
  const headings = headingsOf(page).map((heading) => textOf(heading));
  const isUnknown = facts.closed === undefined;
  const lacksText = readJobDescription(page) === undefined && !headings.some((text) => says("aboutJob", text));
  const lacksSave = facts.saved === undefined && (isForeign(page) || !facts.closed);
  const titles = titlesOverPeople(page);
  const people = peopleUnderTitles(page, titles);
  const marks = people.flatMap(({ below }) => below.slice(1)).flatMap(({ text }) => partsOf(text));
  const isChanged = isUnknown || lacksSave || lacksText;
  // Most jobs have no hiring team and no pay, so in English their words are missed only where others on the page are new too.
  const missed = (term: Term): Term[] => (isChanged ? [term] : untranslated(page, term));
  const namesPeople = controlsIn(mainOf(page)).some((link) => profileLink(link.attrs?.href) && !liesAside(link));
  return {
    about: "a job's page",
    parts: [
      { terms: isUnknown ? ["easyApply", "externalApply", "anyApply"] : [], shown: buttons },
      { terms: lacksSave ? ["saveJob", "savedJob"] : [], shown: buttons },
      { terms: isUnknown ? ["jobClosed", "applied"] : [], shown: lines },
      {
        terms: unreadKinds,
        shown: labels.filter((it) => it.length < MAX_SHORT_LINE),
      },
      {
        terms: !facts.pay && (isChanged || !knowsLanguage(page.language)) ? ["pay"] : [],
        shown: numberedLabels(labels.flatMap(partsOf)),
      },
      { terms: lacksText ? ["aboutJob"] : [], shown: headings },
      { terms: namesPeople ? missed("hiringTeam") : [], shown: titles },
      {
        terms: missed("jobPoster"),
        shown: marks.filter((it) => it.length < MAX_SHORT_LINE),
      },
      degreeLabels(people.map(({ badges }) => badges)),
    ],
    needed: [...(isUnknown ? (["anyApply", "jobClosed"] as const) : []), ...untranslated(page, "aboutJob")],
    useful: ["saveJob", "savedJob", ...DEGREE_TERMS],
    names: [facts.title, facts.company],
  };
}

/**
 * In any words, suggestions have no count, and stand under a notice and a title of their own. Where neither of the two is
 * a heading, they also have none of the words that were searched for.
 */
function looksSuggested(rows: PageNode[], linesAbove: Line[], keywords = ""): boolean {
  const notices = linesAbove.filter(({ node }) => !closest(node, ({ tag, copy }) => tag === "h1" || copy === "spoken"));
  if (rows.length === 0 || notices.length < 2 || linesAbove.some(({ text }) => /\d/.test(text))) return false;
  const shown = fold(rows.map((row) => textOf(row)).join(" "));
  const isUnrelated = fold(keywords)
    .match(/[\p{L}\p{N}]+/gu)
    ?.every((word) => !shown.includes(word));
  return isUnrelated === true || notices.some(({ node }) => closest(node, isHeading));
}

/** A list of results. Its notices matter even beside rows, because an empty list is followed by suggestions. */
export function results(
  about: string,
  [empty, ...others]: [Term, ...Term[]],
  kind?: JobListKind,
): (page: Snapshot) => Gap {
  return (page) => {
    const list = kind && readJobList(page, kind);
    const keywords = siteLink(page.url)?.searchParams.get("keywords") ?? undefined;
    const { rows, pager, lines, linesAbove } = aroundRows(page, list?.nodes);
    const isPaged = pager.some((button) => /^\d+$/.test(textOf(button)));
    const mayGoOn = isPaged || rows.length >= FULL_PAGE_ROWS || (list?.total ?? 0) > rows.length;
    const hasNext = nextControlsIn(mainOf(page)).length > 0;
    const isExplained = [empty, ...others].some((term) => lines.some((line) => says(term, line)));
    const isEmpty =
      !isExplained &&
      rows.length === 0 &&
      !controlsIn(mainOf(page)).some(({ attrs }) => /\/(in|jobs)\//.test(attrs?.href ?? ""));
    const isSuspect = !isExplained && !isPaged && !hasNext && looksSuggested(rows, linesAbove, keywords);
    const isUntold = !isExplained && !knowsWord(empty, page.language) && list?.total === undefined && lines.length > 0;
    const notices = isEmpty || isSuspect ? [empty, ...others] : untranslated(page, empty, ...others);
    return {
      about,
      parts: [
        { terms: mayGoOn && !hasNext ? ["next"] : [], shown: pager },
        { terms: isExplained ? [] : notices, shown: lines },
        ...(list ? rowLabels(list, page.language) : []),
      ],
      needed: [...(isPaged || isForeign(page) ? (["next"] as const) : []), ...(isEmpty ? [empty] : [])],
      useful: ["next", "easyApply", ...DEGREE_TERMS],
      names: [keywords],
      doubt: isSuspect || isUntold ? "suggestions under an empty list may have been taken for its rows" : undefined,
    };
  };
}
