import { fold, type Line, linesOf, textOf } from "../../page/page-text.ts";
import {
  type Control,
  childNodes,
  closest,
  contains,
  controlsIn,
  find,
  findAll,
  isClickable,
  linkAround,
  nodesIn,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { isClassicApply, isGuestContent, isJobDescription } from "../attributes.ts";
import { isAside, isHeading, liesAside, mainOf, plainTitle } from "../reading/regions.ts";
import { upTo } from "../reading/stretch.ts";
import { companyUrlOf, jobIdOf, jobUrl, outboundUrl, siteLink } from "../urls.ts";
import { foreignLanguage, isLabelled, says, type Term } from "../vocabulary/index.ts";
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
  /** Left out where the page shows neither that it is closed nor that it takes applications. */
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
  /** The facts that were not found, and that the card may give in words which are not known. */
  unreadKinds: (typeof JOB_KINDS)[number][];
}

export const JOB_KINDS = ["workType", "employmentType"] as const;
const MAX_KIND_LENGTH = 25;

const isButton = (node: PageNode): boolean => node.role === "button";
const isDescriptionHeading = (node: PageNode): boolean => isHeading(node) && says("aboutJob", textOf(node));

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
export function isBeyondTop(node: PageNode, id: string | undefined): boolean {
  return isJobDescription(node) || isDescriptionHeading(node) || (jobIdOf(node.attrs?.href) ?? id) !== id;
}

/** The card is the most that lies around the title and holds neither the description nor another job. */
function cardAround(title: PageNode, content: PageNode, id: string): PageNode {
  const isBeyond = (node: PageNode): boolean => isAside(node) || isBeyondTop(node, id);
  let card = title;
  while (card !== content && card.parent && !find(card.parent, isBeyond)) card = card.parent;
  return card;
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

export function readJobCard(page: Snapshot): JobCard | undefined {
  const id = jobIdOf(page.url);
  const content = mainOf(page);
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
  const company = companyLink ? linesOf(companyLink)[0]?.text : fromTitle;
  // An error page has a heading too.
  if (!company && !apply && !save) return undefined;

  const lines = linesOf(card, isButton);
  const after = lines.slice(lines.findIndex(({ node }) => node === title.node) + 1);
  const [location, posted] =
    after
      .find(({ text }) => text.includes(" · "))
      ?.text.split(" · ")
      .filter((part) => part !== company) ?? [];
  // A company can be called Remote.
  const isCompany = (node: PageNode): boolean => companyUrlOf(linkAround(node)?.attrs?.href) !== undefined;
  const texts = [
    ...lines.filter(({ node, text }) => text !== company || !isCompany(node)).map(({ text }) => text),
    ...all.filter((control) => !isCompany(control)).map((control) => textOf(control)),
  ];
  const saying = (term: Term): string | undefined => texts.find((text) => text !== title.text && says(term, text));
  const saysApplied = (text: string): boolean =>
    text !== title.text && text.split(" · ")[0] !== company && says("applied", text);
  // An Apply control that is still there outweighs any words.
  const applied = !apply && (texts.some(saysApplied) || saysAppliedBelow(content, card));
  const isOpen = apply !== undefined || applied || all.some((control) => isLabelled("anyApply", control));
  const facts: JobFacts = {
    id,
    url: jobUrl(id),
    title: title.text,
    company,
    companyUrl: companyUrlOf(companyLink?.attrs?.href),
    location,
    posted: posted && /\d/.test(posted) ? posted : undefined,
    workType: saying("workType"),
    employmentType: saying("employmentType"),
    pay: payIn(texts.filter((text) => !text.includes(title.text) && !(company && text.includes(company)))),
    closed: saying("jobClosed") !== undefined || (isOpen ? false : undefined),
    applyType: apply && applyTypeOf(apply, id),
    applyUrl: outboundUrl(apply?.attrs?.href),
    applied: applied || undefined,
    saved: save && isSaved(save),
  };
  const actions = all.filter((control) => control === apply || control === save || isLabelled("anyApply", control));
  const mayLackWords = foreignLanguage(page.language) !== undefined || hasUnknownLabel(card, title.node, actions);
  const unreadKinds = JOB_KINDS.filter((kind) => mayLackWords && !facts[kind]);
  return { facts, lines: lines.map(({ text }) => text), apply, save, buttons: all.filter(isButton), unreadKinds };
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

/** A guest's page has no heading over it. It is the first section of plain text that a button can expand. */
function guestDescription(content: PageNode): PageNode | undefined {
  const isPlain = (node: PageNode): unknown =>
    node.tag === "section" && !find(node, isHeading) && find(node, ({ attrs }) => attrs?.["aria-expanded"]);
  return isGuestContent(content)
    ? findAll(content, isPlain).find((node) => !childNodes(node).some((child) => find(child, isPlain)))
    : undefined;
}

/** None while it has not arrived. */
export function readJobDescription(page: Snapshot): string | undefined {
  const content = mainOf(page);
  const heading = find(content, (node) => isDescriptionHeading(node) && !liesAside(node));
  const underHeading = closest(heading?.parent, (node) => textOf(node, (part) => part === heading));
  const section = find(content, isJobDescription) ?? underHeading ?? guestDescription(content);
  if (!section || section === content || find(section, ({ tag }) => tag === "h1")) return undefined;
  const own = find(section, isHeading);
  const isOwnHeading = own !== undefined && linesOf(section)[0]?.text === textOf(own);
  const lines = linesOf(section, (node) => isButton(node) || (isOwnHeading && node === own));
  const isItem = ({ node }: Line): unknown =>
    closest(node, (above) => above === section || above.role === "listitem") !== section;
  return lines.map((line) => (isItem(line) ? `- ${line.text}` : line.text)).join("\n") || undefined;
}
