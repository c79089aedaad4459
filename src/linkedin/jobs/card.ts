import { fold, type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isClickable,
  isControl,
  linkAround,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isClassicApply, isJobDescription } from "../attributes.ts";
import type { Take } from "../reading/reader.ts";
import { isAside, isNameLink, liesAside, plainTitle } from "../reading/regions.ts";
import { upTo } from "../reading/stretch.ts";
import { companyUrlOf, jobIdOf, jobUrl, outboundUrl, siteLink } from "../urls.ts";
import { foreignLanguage, isLabelled, says, type Term } from "../vocabulary/index.ts";
import { MAX_SHORT_LINE } from "../words/gap.ts";
import { isDescriptionHeading } from "./description.ts";
import { payIn } from "./terms.ts";

export interface JobFacts {
  id: string;
  url: string;
  title: string;
  company?: string;
  companyUrl?: string;
  location?: string;
  posted?: string;
  workType?: string;
  employmentType?: string;
  pay?: string;
  /** Left out where the page shows neither that it is closed nor that it takes applications, or shows both. */
  closed?: boolean;
  applyType?: "easy_apply" | "external";
  /** Where an external application is made, if the page tells. */
  applyUrl?: string;
  applied?: true;
  saved?: boolean;
}

/** The top of a job's page. */
export interface JobCard {
  facts: JobFacts;
  lines: string[];
  apply?: Control;
  save?: Control;
  buttons: Control[];
  /** The words that say that the job is closed, even where an Apply control says otherwise. */
  closedNotice?: string;
  /** All that lies above the description. A missing word is among these. */
  top: { buttons: Control[]; lines: string[] };
}

export const JOB_KINDS = ["workType", "employmentType"] as const;
const MAX_KIND_LENGTH = 25;
const MAX_TOP_LINES = 16;

const isButton = (node: PageNode): boolean => node.role === "button";

/** The title is an h1, or in the new layout the line that the document's title starts with. */
function findTitle(page: Snapshot, lines: Line[]): Line | undefined {
  const documentTitle = plainTitle(page);
  const named = lines.filter(({ text }) => documentTitle.startsWith(`${fold(text)} |`));
  const isInH1 = ({ node }: Line): unknown => closest(node, ({ tag }) => tag === "h1");
  const longest = named.toSorted((a, b) => b.text.length - a.text.length)[0];
  return named.find(isInH1) ?? longest ?? lines.find(isInH1);
}

function applyTypeOf(control: Control, id: string): JobFacts["applyType"] {
  const link = siteLink(control.attrs?.href);
  if ((jobIdOf(link?.href) ?? id) !== id) return undefined;
  if (link?.searchParams.has("openSDUIApplyFlow")) return "easy_apply";
  if (isLabelled("externalApply", control)) return "external";
  if (isClassicApply(control)) return control.role === "link" ? "external" : "easy_apply";
  if (isLabelled("easyApply", control)) return "easy_apply";
  return link && outboundUrl(link.href) ? "external" : undefined;
}

/** The classic button is named after the job, so there only its visible word is looked up. */
function isSaved(control: Control): boolean | undefined {
  if (!isButton(control)) return undefined;
  const shown = find(control, ({ copy }) => copy === "seen");
  const is = (term: Term): boolean => isLabelled(term, control) || (shown !== undefined && says(term, textOf(shown)));
  if (is("savedJob")) return true;
  return is("saveJob") ? control.attrs?.["aria-pressed"] === "true" : undefined;
}

/** What follows the top of job `id`'s page: its description, or another job. */
function isBeyondTop(node: PageNode, id: string): boolean {
  return isJobDescription(node) || isDescriptionHeading(node) || (jobIdOf(node.attrs?.href) ?? id) !== id;
}

/** The card is the most that lies around the title and holds neither the description nor another job. */
function cardAround(title: PageNode, content: PageNode, id: string): PageNode {
  const isBeyond = (node: PageNode): boolean => isAside(node) || isBeyondTop(node, id);
  return closest(title, (node) => node === content || (node.parent && find(node.parent, isBeyond))) ?? content;
}

/** Whether a short label in unknown words lies between the title and the buttons, where a job's kinds are shown. */
function hasUnknownLabel(card: PageNode, title: PageNode, actions: Control[]): boolean {
  const nodes = nodesIn(card);
  return upTo(nodes.slice(nodes.indexOf(title) + 1), (node) => actions.some((action) => action === node))
    .filter((node) => (isClickable(node) || node.role === "listitem") && !contains(title, node))
    .filter((node) => !companyUrlOf(node.attrs?.href))
    .map((node) => textOf(node, ({ copy }) => copy === "spoken"))
    .filter((text) => text.length <= MAX_KIND_LENGTH && /^\p{L}\D*$/u.test(text))
    .some((text) => !JOB_KINDS.some((kind) => says(kind, text)));
}

/** The application's status can be a card of its own, between the top and the description. */
function saysAppliedBelow(content: PageNode, card: PageNode): boolean {
  const lines = linesOf(content, isAside);
  const start = lines.findLastIndex(({ node }) => contains(card, node)) + 1;
  const isEnd = ({ node, text }: Line): unknown =>
    says("aboutJob", text) ||
    says("suggestedJobs", text) ||
    closest(node, (above) => isJobDescription(above) || jobIdOf(above.attrs?.href));
  const end = lines.findIndex((line, at) => at >= start && isEnd(line));
  return lines.slice(start, end < 0 ? start : end).some(({ text }) => says("applied", text));
}

function labelsOnTop(content: PageNode, id: string): JobCard["top"] {
  const nodes = findAll(content, (node) => !liesAside(node));
  const above = new Set(upTo(nodes, (node) => isBeyondTop(node, id)));
  const lines = linesOf(content, (node) => isAside(node) || isControl(node)).filter(({ node }) => above.has(node));
  return {
    buttons: controlsIn(content).filter(
      (control) => above.has(control) && isClickable(control) && !isNameLink(control),
    ),
    lines: lines.slice(0, MAX_TOP_LINES).map(({ text }) => text),
  };
}

export function readJobCard(content: PageNode, take: Take, page: Snapshot): JobCard | undefined {
  const id = jobIdOf(page.url);
  const skipped = (node: PageNode): boolean => isAside(node) || isJobDescription(node) || isButton(node);
  const title = id ? findTitle(page, linesOf(content, skipped)) : undefined;
  if (!id || !title) return undefined;
  const card = cardAround(title.node, content, id);
  const all = controlsIn(card).filter(isClickable);
  const applies = all.filter((control) => applyTypeOf(control, id));
  const apply = applies.find((control) => applyTypeOf(control, id) === "easy_apply") ?? applies[0];
  const save = all.find((control) => isSaved(control) !== undefined);
  const companyLink = all.find((link) => companyUrlOf(link.attrs?.href) && textOf(link));
  const fromTitle = page.title
    .slice(page.title.indexOf(title.text) + title.text.length)
    .match(/^ \| (.+) \| \S+$/)?.[1];
  const company = companyLink ? take.text(linesOf(companyLink)[0]) : fromTitle;
  // An error page has a heading too.
  if (!company && !apply && !save) return undefined;

  const lines = linesOf(card, isButton);
  const after = lines.slice(lines.findIndex(({ node }) => node === title.node) + 1);
  const place = take.text(after.find(({ text }) => text.includes(" · ")));
  const [location, posted] = place?.split(" · ").filter((part) => part !== company) ?? [];
  // A company can be called Remote.
  const isCompany = (node: PageNode): boolean => companyUrlOf(linkAround(node)?.attrs?.href) !== undefined;
  const labels = [
    ...lines
      .filter(({ node, text }) => text !== company || !isCompany(node))
      .map((line) => ({ source: line, text: line.text })),
    ...all.filter((control) => !isCompany(control)).map((control) => ({ source: control, text: textOf(control) })),
  ].filter(({ text }) => text !== title.text);
  const texts = labels.map(({ text }) => text);
  const saying = (term: Term): string | undefined => take.text(labels.find(({ text }) => says(term, text))?.source);
  const saysApplied = (text: string): boolean => text.split(" · ")[0] !== company && says("applied", text);
  // An Apply control that is still there outweighs any words.
  const applied = !apply && (texts.some(saysApplied) || saysAppliedBelow(content, card));
  const ways = all.filter((control) => control === apply || isLabelled("anyApply", control));
  const closedNotice = saying("jobClosed");
  const isContradicted = closedNotice !== undefined && ways.some(({ disabled }) => !disabled);
  const isTold = closedNotice !== undefined || ways.length > 0 || applied;
  const facts: JobFacts = {
    id,
    url: jobUrl(id),
    title: take.passage([title]) ?? "",
    company,
    companyUrl: companyUrlOf(companyLink?.attrs?.href),
    location,
    posted: posted && /\d/.test(posted) ? posted : undefined,
    workType: saying("workType"),
    employmentType: saying("employmentType"),
    pay: payIn(texts.filter((text) => !text.includes(title.text) && !(company && text.includes(company)))),
    closed: isTold && !isContradicted ? closedNotice !== undefined : undefined,
    applyType: apply && applyTypeOf(apply, id),
    applyUrl: outboundUrl(apply?.attrs?.href),
    applied: applied || undefined,
    saved: save && isSaved(save),
  };
  take.names(facts.title, company);
  const top = labelsOnTop(content, id);
  const mayLackWords =
    foreignLanguage(page.language) ?? hasUnknownLabel(card, title.node, save ? [...ways, save] : ways);
  const unread = JOB_KINDS.filter((kind) => mayLackWords && !facts[kind]);
  for (const kind of unread) take.notRead(kind);
  const short = [...top.lines, ...top.buttons.map((it) => textOf(it))].filter((it) => it.length < MAX_SHORT_LINE);
  take.miss({ terms: unread, need: "likely", kind: "line", among: short });
  return { facts, closedNotice, lines: lines.map(({ text }) => text), apply, save, buttons: all.filter(isButton), top };
}
