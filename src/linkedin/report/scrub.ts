import { linesOf, textOf } from "../../page/page-text.ts";
import { childNodes, type FieldState, isEditor, linkTree, type PageNode, type Snapshot } from "../../page/snapshot.ts";
import { SITE_ATTRIBUTES } from "../attributes.ts";
import { isBadgeLine } from "../people/degree.ts";
import { says } from "../vocabulary/index.ts";
import { knownWords, withKnownParts } from "./known-words.ts";
import { isWriting, Labels } from "./labels.ts";
import { scrubLink, withoutMemberIds } from "./links.ts";
import { isLowerCase, isNumber, keyOfWord, mapWords, StandIns, wordsIn } from "./stand-ins.ts";

/** In longer texts each word gets a stand-in of its own, or counting them would help to guess what was written. */
const MAX_CONSISTENT_WORDS = 20;
/** A box's counter and a form's progress. */
const COUNTER = /^\d[\d,.]{0,5} ?(\/ ?\d[,.]?\d{1,2}00|\/ ?\d00|%)$/;
const PLAIN_ATTRIBUTES: Record<string, RegExp> = {
  type: /^(button|submit|reset|text|search|email|tel|url|number|date|password|checkbox|radio|file|range|image)$/,
  name: /^(subject|email)$/,
  maxlength: /^\d{1,5}$/,
  inputmode: /^(text|numeric|decimal|tel|email|url|search)$/,
  popover: /^(auto|manual|hint|)$/,
  "aria-expanded": /^(true|false)$/,
  "aria-haspopup": /^(true|false|menu|listbox|dialog)$/,
  "aria-modal": /^(true|false)$/,
  "aria-selected": /^(true|false)$/,
  "aria-pressed": /^(true|false|mixed)$/,
};

/** It parts the names in a conversation's header. */
const isAnd = (word: string): boolean => isLowerCase(word) && says("and", word);

export interface Scrubbed {
  page: Snapshot;
  /** Each text of which some word was left as it is, with … for what was replaced. */
  clear: string[];
}

/** Builds a copy in which everything is replaced, except for what is expressly allowed to stay. */
class Scrubber {
  readonly standIns = new StandIns();
  readonly clear = new Set<string>();
  private readonly labels: Labels;
  private readonly known = new Map<string, string[]>();

  constructor(page: Snapshot) {
    this.labels = new Labels(page);
  }

  /** `allowed` are the words that may stay. */
  text(text: string, allowed: string[], keepsDigits = true): string {
    if (keepsDigits && COUNTER.test(text.trim())) return text;
    if (text.includes("/") && isBadgeLine(text.trim())) return text.replace(/[\p{L}][\p{L}\s/]*\p{L}/u, "they/them");
    const isProse = wordsIn(text).length > MAX_CONSISTENT_WORDS && !text.includes(" | ");
    const isList = keepsDigits && !isProse && wordsIn(text).filter(isLowerCase).length === 1;
    const stays = (word: string): boolean => !isNumber(word) && (allowed.includes(word) || (isList && isAnd(word)));
    if (wordsIn(text).some(stays)) {
      const shown = mapWords(text, (word) => (stays(word) ? word : "…"));
      this.clear.add(
        shown
          .replace(/…(?:[^\p{L}]*…)+/gu, "…")
          .replace(/\s+/g, " ")
          .trim(),
      );
    }
    // A degree and a count of nothing are single digits, and many of those in a row are a telephone number.
    const staysDigit = keepsDigits && wordsIn(text).filter(isNumber).length <= 3;
    return mapWords(text, (word, at) =>
      stays(word) || (staysDigit && /^\d$/.test(word))
        ? word
        : this.standIns.word(word, isProse ? `${at} ${text}` : ""),
    );
  }

  /** The words of the phrases in `text` that readers know. Somebody can be called Star, too. */
  knownIn(text: string, isLabel = false): string[] {
    return [...new Set([text, ...text.split(/ [·•|] |[()\n]/)])].flatMap((part) => {
      const words = this.known.get(part) ?? knownWords(part.trim());
      this.known.set(part, words);
      const isExact = wordsIn(part).every((word) => isNumber(word) || words.includes(word));
      return words.filter((word) => isLabel || isExact || isLowerCase(word) || !this.labels.names.has(keyOfWord(word)));
    });
  }

  node(node: PageNode, above: string[], inWriting: boolean): PageNode {
    const isWritten = inWriting || isWriting(node);
    const isLabel = !isWritten && this.labels.isLabel(node);
    const allowedIn = (text: string): string[] =>
      isWritten ? [] : [...this.knownIn(text, isLabel), ...(isLabel ? this.labels.ownWords(text) : [])];
    const hasWords = node.children.some((child) => typeof child === "string" && child.trim());
    const isLine =
      isLabel || ((hasWords || childNodes(node).every(({ block }) => !block)) && linesOf(node).length === 1);
    const allowed = isWritten ? [] : [...above, ...(isLine ? allowedIn(textOf(node)) : [])];
    const said = (text: string): string => this.text(text, [...allowed, ...allowedIn(text)]);
    const { tag, role, block, copy, disabled, ref, spot, name, value, attrs, field } = node;
    return {
      tag,
      role,
      block,
      copy,
      disabled,
      ref,
      spot,
      // A name that is no `aria-label` can come from a photo's description, as that of the account's own menu does.
      name:
        name &&
        (name === attrs?.["aria-label"] || isEditor(node)
          ? said(name)
          : this.text(name, [...allowed, ...this.knownIn(name)])),
      value: value && this.text(value, [], false),
      field: field && this.field(field, said),
      attrs:
        attrs && Object.fromEntries(Object.entries(attrs).map(([key, it]) => [key, this.attribute(key, it, said)])),
      children: node.children.map((child) =>
        typeof child === "string"
          ? this.text(child, isWritten ? [] : [...allowed, ...this.knownIn(child)], !isWritten)
          : this.node(child, allowed, isWritten),
      ),
    };
  }

  private field(field: FieldState, said: (text: string) => string): FieldState {
    const { checked, required, invalid, selected, suggests, placeholder, description, options } = field;
    return {
      checked,
      required,
      invalid,
      selected,
      suggests,
      placeholder: placeholder && said(placeholder),
      description: description && this.text(description, this.knownIn(description)),
      options: options?.map(({ label, isBlank }, at) => ({
        label: this.text(label, at === 0 ? this.knownIn(label) : [], false),
        isBlank,
      })),
    };
  }

  private attribute(name: string, value: string, said: (text: string) => string): string {
    if (name === "href") return scrubLink(value, this.standIns);
    if (name === "aria-label") return said(value);
    if (PLAIN_ATTRIBUTES[name]?.test(value)) return value;
    if (!SITE_ATTRIBUTES.some((own) => own === name)) return this.standIns.word("value", value);
    const plain = withoutMemberIds(value, this.standIns).replace(/[^\p{L}\p{N}\x20-\x7e]/gu, "");
    return withKnownParts(name, plain, (part) => this.standIns.word(part));
  }
}

export function scrubPage(page: Snapshot): Scrubbed {
  const scrubber = new Scrubber(page);
  return {
    page: {
      url: scrubLink(page.url, scrubber.standIns),
      status: page.status,
      title: scrubber.text(page.title, scrubber.knownIn(page.title)),
      language: /^[a-z]{2,3}([-_][a-z]{2,4})?$/i.test(page.language) ? page.language : "",
      root: linkTree(scrubber.node(page.root, [], false)),
    },
    clear: [...scrubber.clear].sort(),
  };
}
