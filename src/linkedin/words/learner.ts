import { hashOf } from "../../approval/hash.ts";
import { AppError, reasonOf } from "../../errors.ts";
import type { Model } from "../../model/types.ts";
import { fold } from "../../page/page-text.ts";
import type { Snapshot } from "../../page/snapshot.ts";
import type { Log } from "../../system/log.ts";
import { say, step } from "../../text/advice.ts";
import { primaryTag, type Term } from "../vocabulary/index.ts";
import { currentLexicon, isSameWord, type Lexicon, patternOf, type Word, withLexicon } from "../vocabulary/lexicon.ts";
import { bearsOnWrite, meaningOf, rivalsOf } from "../vocabulary/meanings.ts";
import { askModelForWords, type Choice } from "./ask-model.ts";
import { formOf, type Gap, type Offer } from "./gap.ts";
import type { WordBook } from "./word-book.ts";

/** How long a page must have stood still before a word counts as missing, and not as late. */
export const MISSING_AFTER_MS = 800;

/** The user at a terminal. */
export interface Human {
  /** Whether they can be asked at all, and whether for anything but a confirmation. */
  can(what: "confirm" | "pick"): boolean;
  /** The label that has this meaning, if one has. */
  pick(meaning: string, labels: string[]): Promise<string | undefined>;
  /** Shows the words beside their meanings, and throws `DECLINED` unless they are confirmed. */
  confirm(words: Word[]): Promise<void>;
}

export interface WordSources {
  book: WordBook;
  model: Model | undefined;
  human: Human | undefined;
  log: Log;
}

/** A gap as it is now, with what may be shown of it. */
export interface OpenGap {
  gap: Gap;
  offers: Offer[];
}

const APPLY_TERMS: Term[] = ["easyApply", "externalApply", "anyApply"];

/** Leaves out what contradicts itself: a label with two meanings, and a closed job that can be applied to. */
export function consistent(choices: Choice[]): Choice[] {
  const single = choices.filter(
    (choice, at) =>
      choices.findIndex((other) => isSameWord(other, choice)) === at &&
      !choices.some(({ term, label }) => label === choice.label && rivalsOf(choice.term).includes(term)),
  );
  const applies = single.some(({ term }) => APPLY_TERMS.includes(term));
  return single.filter(({ term }) => !applies || term !== "jobClosed");
}

/** The next step rests on words that nobody has confirmed, and nobody is here to be asked. */
export class WordsUnconfirmed extends AppError {
  constructor(words: Word[]) {
    const labels = words.map(({ label }) => JSON.stringify(label)).join(", ");
    super(
      "NOT_CONFIRMED",
      `New words wait for your confirmation: ${labels}.`,
      say`Run ${step("confirm")} in a terminal.`,
    );
  }
}

export interface StoredWords {
  /** Found on an earlier visit, and not yet confirmed. */
  waiting: Word[];
  /** The keys of the labels that were asked about in vain. */
  asked: Set<string>;
}

export async function storedWords({ book }: WordSources): Promise<StoredWords> {
  return { waiting: await book.waiting(), asked: await book.asked() };
}

/**
 * Learns the words that one visit misses: among those that wait, from the model, or from the user. A word that only reads
 * counts at once. One that bears on a write counts as `unconfirmed`, and its user must confirm or discard it before any input.
 */
export class WordLearner {
  unconfirmed: Word[] = [];
  protected readonly lexicon: Lexicon = currentLexicon();
  /** The words of this visit that only read. */
  private readonly fresh: Word[] = [];
  protected readonly sources: WordSources;
  private readonly waiting: Word[];
  private readonly asked: Set<string>;
  private readonly askedEarlier: string[];
  private readonly inVain: string[] = [];
  private model: Model | undefined;

  constructor(sources: WordSources, { waiting, asked }: StoredWords) {
    this.sources = sources;
    this.waiting = waiting;
    this.asked = asked;
    this.askedEarlier = [...asked];
    this.model = sources.model;
  }

  /** False too once the model has failed to answer. */
  get hasModel(): boolean {
    return this.model !== undefined;
  }

  /** The first gap for which asking could bring anything that has not been asked for before. */
  newGap(gaps: () => OpenGap[]): OpenGap | undefined {
    if (!this.model && this.waiting.length === 0 && !this.sources.human?.can("pick")) return undefined;
    return gaps().find(
      (open) => this.waitingFor(open).length > 0 || this.keysOf(open).some((key) => !this.asked.has(key)),
    );
  }

  /** Asks about that gap, and gives the words that were found. `gaps` finds them anew, under whatever words count then. */
  async learnGap(gaps: () => OpenGap[], page: Snapshot): Promise<Word[]> {
    const open = this.newGap(gaps);
    if (!open) return [];
    const found = await this.find(open, page, () => gaps().find(({ gap }) => gap.about === open.gap.about));
    const helps = (word: Word): boolean =>
      withLexicon({ words: [...this.lexicon.words, word] }, () => open.gap.isNarrowed?.(word.term) ?? true);
    await this.use(found.filter((word) => !bearsOnWrite(word.term) && helps(word)));
    this.propose(found.filter(({ term }) => bearsOnWrite(term)));
    return found;
  }

  /** Lets words count, unconfirmed. */
  propose(words: Word[]): void {
    const unknown = words.filter((word) => !this.lexicon.words.some((known) => isSameWord(known, word)));
    this.unconfirmed.push(...unknown);
    this.lexicon.words.push(...unknown);
  }

  /** Has the unconfirmed words confirmed here and now. It throws `DECLINED` or `WordsUnconfirmed` if they are not. */
  async confirm(): Promise<void> {
    const { unconfirmed: words, sources } = this;
    if (words.length === 0) return;
    if (!sources.human?.can("confirm")) throw new WordsUnconfirmed(words);
    try {
      await sources.human.confirm(words);
    } catch (error) {
      this.discard();
      if (error instanceof AppError && error.code === "DECLINED") await this.saving(sources.book.remove(words));
      throw error;
    }
    this.unconfirmed = [];
    await this.saving(sources.book.add(words));
  }

  /** Leaves the unconfirmed words for `linkedin confirm`. */
  hold(): Promise<void> {
    return this.saving(this.sources.book.hold(this.unconfirmed));
  }

  discard(): void {
    this.lexicon.words = this.lexicon.words.filter((word) => !this.unconfirmed.includes(word));
    this.unconfirmed = [];
  }

  /** The work has come to a dead end, so the words of this visit are not used again, and nor are `others`. */
  async forget(others: Word[] = []): Promise<void> {
    await this.saving(this.sources.book.remove([...others, ...this.fresh, ...this.unconfirmed]));
    this.discard();
  }

  private async find(open: OpenGap, page: Snapshot, now: () => OpenGap | undefined): Promise<Word[]> {
    const held = this.waitingFor(open);
    for (const word of held) this.waiting.splice(this.waiting.indexOf(word), 1);
    const given = (words: Word[]): OpenGap | undefined =>
      withLexicon({ words: [...this.lexicon.words, ...words] }, now);
    const rest = held.length > 0 ? given(held) : open;
    const keys = rest ? this.keysOf(rest).filter((key) => !this.asked.has(key)) : [];
    if (!rest || keys.length === 0) return held;
    const language = primaryTag(page.language);
    const source = this.model ? "model" : "user";
    const toWord = (choice: Choice): Word => ({ ...choice, language, source });
    const choices = this.model
      ? await this.askModel(this.model, rest)
      : await this.askUser(rest, (picked) => given([...held, ...picked.map(toWord)]));
    for (const key of keys) this.asked.add(key);
    if (!choices) return held;
    const found = new Set(choices.map(({ term, label }) => keyOf(source, term, label)));
    this.inVain.push(...keys.filter((key) => !found.has(key)));
    return [...held, ...consistent(choices).map(toWord)];
  }

  /** Lets the labels be asked about again that meant nothing on an earlier visit. */
  forgetEarlierVisits(): void {
    for (const key of this.askedEarlier.splice(0)) this.asked.delete(key);
  }

  /** Puts words that only read to use, now and later. */
  async use(words: Word[]): Promise<void> {
    this.fresh.push(...words);
    this.lexicon.words.push(...words);
    for (const { term, label } of words)
      this.sources.log.warn([
        `Learned that ${JSON.stringify(label)} is ${meaningOf(term)}.`,
        say`If that is wrong, see ${step("words remove")}.`,
      ]);
    await this.saving(this.sources.book.add(words));
  }

  /** The work has succeeded without the words that were not found, so they are not asked for next time. */
  succeeded(): Promise<void> {
    return this.saving(this.sources.book.noteAsked(this.inVain.splice(0)));
  }

  /** A word that cannot be stored still serves this visit. */
  private saving(change: Promise<void>): Promise<void> {
    return change.catch((error) => this.sources.log.warn(`The learned words were not stored. ${reasonOf(error)}`));
  }

  private waitingFor({ offers }: OpenGap): Word[] {
    return this.waiting.filter((word) =>
      offers.some(({ terms, label }) => terms.includes(word.term) && patternOf(word).test(fold(label))),
    );
  }

  private keysOf({ gap, offers }: OpenGap): string[] {
    if (!this.model && !this.sources.human?.can("pick")) return [];
    return offers.flatMap(({ terms, label }) =>
      terms
        .filter((term) => this.model ?? gap.needed.includes(term))
        .map((term) => keyOf(this.model ? "model" : "user", term, label)),
    );
  }

  private async askModel(model: Model, { gap, offers }: OpenGap): Promise<Choice[] | undefined> {
    const { log } = this.sources;
    log.progress("Asking the model for the page's words");
    try {
      const { choices, isValid } = await askModelForWords(model, gap.about, offers);
      return isValid ? choices : undefined;
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      log.warn([error.message, error.advice]);
      this.model = undefined;
      return undefined;
    }
  }

  /** Asks for one term after another, for as long as they are still needed. */
  private async askUser(open: OpenGap, after: (picked: Choice[]) => OpenGap | undefined): Promise<Choice[]> {
    const picked: Choice[] = [];
    for (const term of open.gap.needed) {
      const left = picked.length > 0 ? after(picked) : open;
      const labels = (left?.gap.needed.includes(term) ? left.offers : [])
        .filter(({ terms, isSpoken }) => terms.includes(term) && !isSpoken)
        .map(({ label }) => label);
      const label = labels.length > 0 ? await this.sources.human?.pick(meaningOf(term), labels) : undefined;
      if (label !== undefined) picked.push({ term, label });
    }
    return picked;
  }
}

function keyOf(source: Word["source"], term: Term, label: string): string {
  return hashOf([source, term, formOf(label)]).slice(0, 12);
}
