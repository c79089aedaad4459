import * as z from "zod";
import { defuse, loadTemplate } from "../../agent/prompts.ts";
import { parseReply } from "../../model/reply.ts";
import type { Model } from "../../model/types.ts";
import { fold } from "../../page/page-text.ts";
import type { Term } from "../vocabulary/index.ts";
import { NAME, patternOf } from "../vocabulary/lexicon.ts";
import { isTerm, meaningOf } from "../vocabulary/meanings.ts";
import { hasOwnWords, MAX_LABEL_LENGTH, type Offer } from "./gap.ts";

const replySchema = z.object({ words: z.array(z.unknown()).max(100) });
const entrySchema = z.object({ term: z.custom<Term>(isTerm), label: z.string().max(MAX_LABEL_LENGTH) });

export type Choice = z.infer<typeof entrySchema>;

export interface Answer {
  choices: Choice[];
  /** Whether the reply had the form asked for. Only then does a term that it leaves out count as absent. */
  isValid: boolean;
}

/** The offer that an entry means. What is learned is always the page's label, and never the model's copy of it. */
function offerFor({ term, label }: Choice, offers: Offer[]): Offer | undefined {
  const own = offers.filter(({ terms }) => terms.includes(term));
  const same = own.find((offer) => fold(defuse(offer.label)) === fold(defuse(label)));
  if (same || label.split(NAME).length > 3 || !hasOwnWords(label)) return same;
  // One {name} may have been given for "{name} at {name}", or "Post to Anyone" for "Post to {name}".
  const isLike = (offer: Offer): boolean =>
    label.includes(NAME) ? patternOf({ label }).test(fold(offer.label)) : patternOf(offer).test(fold(label));
  const [like, rival] = own.filter((offer) => offer.label.includes(NAME) && isLike(offer));
  return rival ? undefined : like;
}

/** Keeps the entries about a wanted term and an offered label. */
export function readAnswer(reply: string, offers: Offer[]): Answer {
  const parsed = parseReply(reply, replySchema);
  const entries = parsed.ok ? parsed.value.words : [];
  const choices = entries.flatMap((entry) => {
    const choice = entrySchema.safeParse(entry).data;
    const offer = choice && offerFor(choice, offers);
    return offer ? [{ term: choice.term, label: offer.label }] : [];
  });
  return { choices, isValid: parsed.ok };
}

/** One request for all of a page's missing terms. */
export async function askModelForWords(model: Model, about: string, offers: Offer[]): Promise<Answer> {
  const [system, user] = await Promise.all([loadTemplate("words-system"), loadTemplate("words-user")]);
  const terms = [...new Set(offers.flatMap((offer) => offer.terms))].map((key) => ({ key, meaning: meaningOf(key) }));
  const labels = offers.map(({ kind, label }) => ({ kind, text: JSON.stringify(defuse(label)) }));
  const content = user({ about, terms, labels });
  const { text, finished } = await model.complete({ system: system({}), messages: [{ role: "user", content }] });
  return readAnswer(finished ? text : "", offers);
}
