import { linesOf, textOf } from "../../page/page-text.ts";
import { closest, find, isEditor, nodesIn, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { isJobDescription, isLongText, messageIdOf } from "../attributes.ts";
import { liesAside } from "../reading/regions.ts";
import { companyUrlOf, invitedBy, jobIdOf, profileLink, siteLink } from "../urls.ts";
import { knownWords } from "./known-words.ts";
import { decoded } from "./links.ts";
import { isLowerCase, isNumber, keyOfWord, wordsIn } from "./stand-ins.ts";

// A label that this version does not know is what a report is for. It can hold a name too, or quote a message.

const MAX_LABEL_WORDS = 20;
const MAX_NAME_WORDS = 6;
const MAX_HEADING_WORDS = 4;
/** So many words in a row that the page also has as text are a quotation. */
const QUOTED_WORDS = 3;
const BUTTONS = /^(button|menuitem\w*|tab)$/;
/** Links that do something, as against those that lead to somebody or to something that somebody wrote. */
const ACTION_PATH =
  /^\/(preload|messaging\/(compose|thread\/new)|mynetwork|my-items|jobs\/view\/\d+\/apply|in\/[^/]+\/(edit|add-edit|overlay\/contact-info|details\/[^/]+\/?$))/;
/** The bar at the top leads to these. Its words are the site's own, though in Chinese they look like any name. */
const SECTION_PATH = /^\/(feed|messaging|jobs|notifications)\/?$/;

const runsOf = (keys: string[]): string[] =>
  keys.slice(QUOTED_WORDS - 1).map((_, at) => keys.slice(at, at + QUOTED_WORDS).join(" "));

export function isWriting(node: PageNode): boolean {
  return isLongText(node) || isJobDescription(node) || (node.tag === "p" && !!closest(node, messageIdOf));
}

/** Where a link is somebody's or something's, the part of it that names them. */
function ownerOf(href: string | undefined): string | undefined {
  return profileLink(href)?.key ?? invitedBy(href) ?? companyUrlOf(href)?.split("/").at(-2);
}

/** The page's labels, and which of their words may stay. */
export class Labels {
  /** The words of the title, and of links to people and companies. */
  readonly names = new Set<string>();
  private readonly nameLike = new Set<string>();
  private readonly runs = new Set<string>();
  private readonly page: Snapshot;

  constructor(page: Snapshot) {
    this.page = page;
    const nodes = nodesIn(page.root);
    const owned = nodes.filter((node) => ownerOf(node.attrs?.href) ?? jobIdOf(node.attrs?.href));
    const naming = [
      page.title.replace(/\| LinkedIn$/, ""),
      siteLink(page.url)?.searchParams.get("keywords") ?? "",
      ...[page.url, ...owned.map(({ attrs }) => attrs?.href)].map((href) => decoded(ownerOf(href) ?? "")),
      ...owned
        .flatMap((node) => (this.isLabel(node) ? [] : (linesOf(node)[0]?.text ?? [])))
        .filter((text) => wordsIn(text).length <= MAX_NAME_WORDS && knownWords(text).length < wordsIn(text).length),
    ];
    for (const word of naming.flatMap(wordsIn)) this.names.add(keyOfWord(word));
    const isSectionLink = ({ attrs }: PageNode): boolean => SECTION_PATH.test(siteLink(attrs?.href)?.pathname ?? "");
    const isSaid = (node: PageNode): boolean => (!isEditor(node) && this.isLabel(node)) || isSectionLink(node);
    const texts = [
      ...linesOf(page.root, isSaid).map(({ text }) => text),
      ...nodes.flatMap(({ value }) => value ?? []),
      // A button named "Current company: Acme" shows only the company.
      ...nodes.flatMap(({ name = "" }) => /[:：](.+)/.exec(name)?.[1]?.split(/\. |。/) ?? []),
    ];
    for (const text of texts) {
      for (const run of runsOf(wordsIn(text).map(keyOfWord))) this.runs.add(run);
      for (const words of text.split(/[·•|,:()\n]/).map(wordsIn)) {
        const isNameLike = words.length === 1 || (words.length <= MAX_NAME_WORDS && !words.some(isLowerCase));
        if (isNameLike) for (const word of words) this.nameLike.add(keyOfWord(word));
      }
    }
  }

  /** A control of one line, or the heading of a section of a profile, a job or a company's page. */
  isLabel(node: PageNode): boolean {
    if (node.role === undefined) return false;
    const href = node.attrs?.href ?? "#";
    const acts = href === "#" || ACTION_PATH.test(siteLink(href)?.pathname ?? "");
    const isControl = BUTTONS.test(node.role) || isEditor(node) || (node.role === "link" && acts);
    // A tile that can be clicked, such as an employer's with its logo, shows content and no label.
    if (node.role === "button" && node.tag !== "button" && find(node, ({ tag }) => tag === "p")) return false;
    return (isControl || this.isSectionHeading(node)) && linesOf(node).length <= 1 && !closest(node, isWriting);
  }

  /** The words of a label that are neither a name, nor a number, nor quoted from the page's text. */
  ownWords(label: string): string[] {
    const words = wordsIn(label.split(/[:："“„«「]/)[0] ?? "");
    if (words.length > MAX_LABEL_WORDS || /@|\/\/|\p{L}\.\p{L}{2}/u.test(label)) return [];
    const keys = words.map(keyOfWord);
    const quoted = new Set(runsOf(keys).flatMap((run, at) => (this.runs.has(run) ? [at, at + 1, at + 2] : [])));
    const isCapital = (at: number): boolean => /\p{Lu}/u.test(words[at] ?? "");
    const isNamed = (at: number): boolean => this.names.has(keys[at] ?? "") || this.nameLike.has(keys[at] ?? "");
    const isUnexplained = (at: number): boolean => isCapital(at) && !isNamed(at) && !knownWords(words[at] ?? "")[0];
    // Elsewhere a capital in mid-sentence is a name, even one that the page has nowhere else.
    const capitalisesNouns = /^(de|lb)\b/.test(this.page.language);
    return words.filter((word, at) => {
      if (isNumber(word) || quoted.has(at)) return false;
      if (isNamed(at)) return isLowerCase(word) && word.length <= 3 && !this.names.has(keys[at] ?? "");
      if (!isCapital(at)) return true;
      if (new RegExp(`${word}['’]s`, "u").test(label) || isUnexplained(at + 1)) return false;
      return at === 0 || !isUnexplained(at) || (capitalisesNouns && !isUnexplained(at - 1));
    });
  }

  private isSectionHeading(node: PageNode): boolean {
    const { url } = this.page;
    if (node.tag !== "h2" || !(ownerOf(url) ?? jobIdOf(url)) || liesAside(node)) return false;
    const isInEntry = closest(node, ({ role }) => role === "link" || role === "listitem");
    return !isInEntry && wordsIn(textOf(node)).length <= MAX_HEADING_WORDS;
  }
}
