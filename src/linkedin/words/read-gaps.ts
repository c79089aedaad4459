import { linesOf, textOf } from "../../page/page-text.ts";
import { closest, controlsIn, findAll, type Snapshot } from "../../page/snapshot.ts";
import type { ReadMoment } from "../../page/viewer.ts";
import { readCompanyPage } from "../readers/company-page.ts";
import { readInvitationList } from "../readers/invitation-list.ts";
import { readJobCard, readJobDescription } from "../readers/job-card.ts";
import { findLoadMore } from "../readers/load-more.ts";
import { SECTION_NAMES } from "../readers/profile-sections.ts";
import { isAside, isHeading, liesAside, mainOf, nextControlsIn } from "../readers/regions.ts";
import { INVITATIONS_URL, profileLink, SENT_INVITATIONS_URL, siteLink } from "../urls.ts";
import { isLabelled, knowsWord, says, type Term } from "../vocabulary/index.ts";
import type { Gap } from "./gap.ts";
import { aroundRows, buttonsIn, headingsOf, isForeign, plainLines, sectionGap, topOfJob } from "./regions.ts";

const FULL_PAGE_ROWS = 10;
const MAX_SHORT_LINE = 40;
const COMPANY_FACTS = [
  "overview",
  "website",
  "industry",
  "size",
  "headquarters",
  "type",
  "founded",
  "specialties",
] as const;

/** Those of `terms` that have no label yet in the page's language. */
const untranslated = (page: Snapshot, ...terms: Term[]): Term[] =>
  terms.filter((term) => !knowsWord(term, page.language));

function job(page: Snapshot): Gap | undefined {
  const facts = readJobCard(page)?.facts;
  if (!facts) return undefined;
  const { buttons, lines } = topOfJob(page);
  const headings = headingsOf(page).map((heading) => textOf(heading));
  const isUnknown = facts.closed === undefined;
  const lacksText = readJobDescription(page) === undefined && !headings.some((text) => says("aboutJob", text));
  const kinds = (["workType", "employmentType"] as const).filter((term) => isForeign(page) && !facts[term]);
  return {
    about: "a job's page",
    parts: [
      { terms: isUnknown ? ["easyApply", "externalApply", "anyApply"] : [], shown: buttons },
      { terms: isUnknown ? ["jobClosed", "applied"] : [], shown: lines },
      {
        terms: kinds,
        shown: [...lines, ...buttons.map((it) => textOf(it))].filter((it) => it.length < MAX_SHORT_LINE),
      },
      { terms: lacksText ? ["aboutJob"] : [], shown: headings },
    ],
    needed: [...(isUnknown ? (["anyApply", "jobClosed"] as const) : []), ...untranslated(page, "aboutJob")],
    names: [facts.title, facts.company],
  };
}

function company(page: Snapshot): Gap | undefined {
  const facts = readCompanyPage(page);
  if (!facts || (!isForeign(page) && facts.overview && facts.industry && facts.size)) return undefined;
  const main = mainOf(page);
  const titles = findAll(main, (node) => (isHeading(node) || node.tag === "dt") && !liesAside(node));
  // The new layout draws a fact's title as a plain line.
  const short = linesOf(main, (node) => isAside(node) || node.id).filter(({ text }) => text.length < MAX_SHORT_LINE);
  const shown = titles.length > 3 ? titles.map((node) => textOf(node)) : short.map(({ text }) => text);
  const terms = COMPANY_FACTS.filter((fact) => !facts[fact]);
  return {
    about: "a company's About page",
    parts: [{ terms, shown }],
    needed: untranslated(page, ...terms),
    names: [facts.name],
  };
}

/** A list of results. Its notices matter even beside rows, because an empty list is followed by suggestions. */
function results(about: string, empty: Term, ...others: Term[]): (page: Snapshot) => Gap {
  return (page) => {
    const { rows, pager, lines } = aroundRows(page);
    const isPaged = pager.some((button) => /^\d+$/.test(textOf(button)));
    const mayGoOn = isPaged || rows.length >= FULL_PAGE_ROWS;
    const lacksNext = mayGoOn && nextControlsIn(mainOf(page)).length === 0;
    const isExplained = [empty, ...others].some((term) => lines.some((line) => says(term, line)));
    const isEmpty =
      !isExplained && !controlsIn(mainOf(page)).some(({ attrs }) => /\/(in|jobs)\//.test(attrs?.href ?? ""));
    return {
      about,
      parts: [
        { terms: lacksNext ? ["next"] : [], shown: pager },
        { terms: isExplained ? [] : isEmpty ? [empty, ...others] : untranslated(page, empty, ...others), shown: lines },
      ],
      needed: [...(isPaged || isForeign(page) ? (["next"] as const) : []), ...(isEmpty ? [empty] : [])],
      names: [siteLink(page.url)?.searchParams.get("keywords") ?? undefined],
    };
  };
}

function invitations(page: Snapshot): Gap {
  const list = readInvitationList(page);
  const { rows, pager, tabs, lines } = aroundRows(page);
  const isSent = page.url.startsWith(SENT_INVITATIONS_URL);
  const answer: Term = isSent ? "withdraw" : "accept";
  const lacksAnswer = (list?.unread.length ?? (rows.length > 0 ? 1 : 0)) > 0;
  const isAnswered = rows.some((row) => controlsIn(row).some((control) => isLabelled(answer, control)));
  const undated = rows.filter((row) => !plainLines(row).some((line) => says("age", line)));
  // Only a short line with a number is offered as an age, since the others may be a note.
  const ages = undated.flatMap(plainLines).filter((line) => /\d/.test(line) && line.length < MAX_SHORT_LINE);
  const names = rows.flatMap(
    (row) => linesOf(row).find(({ node }) => !closest(node, (it) => it.role === "button"))?.text,
  );
  return {
    about: "a list of invitations to connect",
    parts: [
      { terms: lacksAnswer && !isAnswered ? [answer] : [], shown: rows.slice(0, 1).flatMap(buttonsIn) },
      { terms: findLoadMore(page) ? [] : ["loadMore"], shown: pager },
      { terms: isSent || list?.otherTab ? [] : untranslated(page, "otherTab"), shown: tabs },
      { terms: isForeign(page) ? ["age"] : [], shown: ages },
      { terms: list || rows.length > 0 ? [] : ["noInvitations", "invitations"], shown: lines },
    ],
    needed: [answer, "loadMore", "otherTab", "invitations"],
    names: [...names, ...names.map((name) => name?.split(" ")[0])],
  };
}

interface Source {
  isAt: (path: string, url: string) => unknown;
  /** Whether the page is looked at once it is open, or once it has been scrolled to its end. */
  at: ReadMoment[];
  gap(page: Snapshot): Gap | undefined;
}

/** The pages on which a read may miss a word. Conversations are not among them: no model is shown one unasked. */
const SOURCES: Source[] = [
  {
    isAt: (_path, url) => profileLink(url)?.subpage === "",
    at: ["end"],
    gap: (page) => sectionGap(page, SECTION_NAMES),
  },
  { isAt: (path) => path.startsWith("/jobs/view/"), at: ["open"], gap: job },
  { isAt: (path) => /^\/(company|school)\/[^/]+\/about/.test(path), at: ["open"], gap: company },
  { isAt: (_path, url) => url.startsWith(INVITATIONS_URL), at: ["end"], gap: invitations },
  {
    isAt: (path) => path.startsWith("/search/results/"),
    at: ["open", "end"],
    gap: results("a search for people", "noResults", "searchLimit"),
  },
  {
    isAt: (path) => path.startsWith("/jobs/search"),
    at: ["open", "end"],
    gap: results("a search for jobs", "noResults", "suggestedJobs"),
  },
  {
    isAt: (path) => /^\/(my-items|jobs-tracker)/.test(path),
    at: ["open", "end"],
    gap: results("your list of saved jobs", "noSavedJobs", "suggestedJobs"),
  },
];

export function gapOfRead(page: Snapshot, moment: ReadMoment): Gap | undefined {
  const path = siteLink(page.url)?.pathname ?? "";
  return SOURCES.find(({ isAt, at }) => at.includes(moment) && isAt(path, page.url))?.gap(page);
}
