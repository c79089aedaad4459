import { fold, type Line, linesOf, textOf } from "../../page/page-text.ts";
import { childNodes, closest, controlsIn, findAll, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import type { ReadMoment } from "../../page/viewer.ts";
import { partsOf } from "../../text/phrases.ts";
import { invitationsGap } from "../invitations/gaps.ts";
import { readJobCard, readJobDescription } from "../jobs/card.ts";
import { numberedLabels, rowLabels } from "../jobs/gaps.ts";
import { type JobListKind, readJobList } from "../jobs/list.ts";
import { inboxGap } from "../messaging/gaps.ts";
import { COMPANY_FACTS, readCompanyPage, unreadFacts } from "../people/company-page.ts";
import { DEGREE_TERMS } from "../people/degree.ts";
import { degreeLabels, degreeOnCard } from "../people/degree-gap.ts";
import { peopleUnderTitles, readMutualConnections } from "../people/referrals.ts";
import { readPeopleResults } from "../people/results.ts";
import { postsGap } from "../posts/gaps.ts";
import { SECTION_NAMES } from "../profile/sections.ts";
import { readTopCard } from "../profile/top-card.ts";
import { isAside, isHeading, liesAside, mainOf, nextControlsIn } from "../reading/regions.ts";
import { INVITATIONS_URL, postUrlOf, profileLink, siteLink } from "../urls.ts";
import { knowsLanguage, knowsWord, says, type Term } from "../vocabulary/index.ts";
import { NAME } from "../vocabulary/lexicon.ts";
import { type Gap, MAX_SHORT_LINE, untranslated } from "./gap.ts";
import { aroundRows, headingsOf, isForeign, sectionGap, topOfJob } from "./regions.ts";

const FULL_PAGE_ROWS = 10;
const FULL_NAME = /\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*)+/u;

/** The line of mutual connections has no link for a name, so it is offered only where one full name is plainly all that it holds. */
function topOfProfile(page: Snapshot): Gap | undefined {
  const card = readTopCard(page);
  const gap = degreeOnCard(card);
  const line = card && readMutualConnections(card.node);
  const name = line?.count === undefined ? line?.text.match(FULL_NAME)?.[0] : undefined;
  if (!gap || !line || !name) return gap;
  const rest = line.text.replace(name, NAME).replace(/^\p{Lu}\p{Ll}*(?= \p{Ll}+ \p{Ll}+ )/u, "");
  const shown = /[\p{Lu}\p{Lo}]/u.test(rest) ? [] : [line.text];
  return { ...gap, parts: [...gap.parts, { terms: ["mutualConnections"], shown }], names: [name, card.person.name] };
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

function job(page: Snapshot): Gap | undefined {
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

function company(page: Snapshot): Gap | undefined {
  const facts = readCompanyPage(page);
  const unread = facts ? unreadFacts(page, facts) : [];
  if (!facts || (unread.length === 0 && facts.overview && facts.industry && facts.size)) return undefined;
  const main = mainOf(page);
  const titles = findAll(main, (node) => (isHeading(node) || node.tag === "dt") && !liesAside(node));
  // The new layout draws a fact's title as a plain line.
  const short = linesOf(main, (node) => isAside(node) || node.id).filter(({ text }) => text.length < MAX_SHORT_LINE);
  const plain = titles.some(({ tag }) => tag === "dt") ? [] : short.map(({ text }) => text);
  const shown = [...new Set([...plain, ...titles.map((node) => textOf(node))])];
  return {
    about: "a company's About page",
    parts: [{ terms: COMPANY_FACTS.filter((fact) => !facts[fact]), shown }],
    needed: unread,
    names: [facts.name],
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
function results(about: string, [empty, ...others]: [Term, ...Term[]], kind?: JobListKind): (page: Snapshot) => Gap {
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
        degreeLabels((kind ? undefined : readPeopleResults(page)?.badges) ?? []),
      ],
      needed: [...(isPaged || isForeign(page) ? (["next"] as const) : []), ...(isEmpty ? [empty] : [])],
      useful: ["next", "easyApply", ...DEGREE_TERMS],
      names: [keywords],
      doubt: isSuspect || isUntold ? "suggestions under an empty list may have been taken for its rows" : undefined,
    };
  };
}

interface Source {
  isAt: (path: string, url: string) => unknown;
  /** Whether the page is looked at once it is open, or once it has been scrolled to its end. */
  at: ReadMoment[];
  gap(page: Snapshot): Gap | undefined;
}

/** The pages on which a read may miss a word. A conversation is not among them: no model is shown one unasked. */
const SOURCES: Source[] = [
  {
    isAt: (_path, url) => profileLink(url)?.subpage === "",
    at: ["end"],
    gap: (page) => sectionGap(page, SECTION_NAMES),
  },
  { isAt: (_path, url) => profileLink(url)?.subpage === "", at: ["open"], gap: topOfProfile },
  { isAt: (path) => path.startsWith("/jobs/view/"), at: ["open"], gap: job },
  { isAt: (path) => /^\/(company|school)\/[^/]+\/about/.test(path), at: ["open"], gap: company },
  { isAt: (_path, url) => url.startsWith(INVITATIONS_URL), at: ["end"], gap: invitationsGap },
  { isAt: (path) => path.startsWith("/messaging"), at: ["open"], gap: inboxGap },
  {
    isAt: (path, url) => postUrlOf(url) ?? /^\/(in\/[^/]+\/recent-activity|[^/]+\/[^/]+\/posts)\b/.test(path),
    at: ["open", "end"],
    gap: postsGap,
  },
  {
    isAt: (path) => path.startsWith("/search/results/"),
    at: ["open", "end"],
    gap: results("a search for people", ["noResults", "searchLimit"]),
  },
  {
    isAt: (path) => path.startsWith("/jobs/search"),
    at: ["open", "end"],
    gap: results("a search for jobs", ["noResults", "suggestedJobs"], "search"),
  },
  {
    isAt: (path) => /^\/(my-items|jobs-tracker)/.test(path),
    at: ["open", "end"],
    gap: results("your list of saved jobs", ["noSavedJobs", "suggestedJobs"], "saved"),
  },
];

export function gapOfRead(page: Snapshot, moment: ReadMoment): Gap | undefined {
  const path = siteLink(page.url)?.pathname ?? "";
  return SOURCES.find(({ isAt, at }) => at.includes(moment) && isAt(path, page.url))?.gap(page);
}
