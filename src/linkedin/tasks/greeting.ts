import { isPartOfName } from "../people/names.ts";

const GREETING =
  /^\s*(?:hi|hello|hey|dear|good (?:morning|afternoon|evening)|hallo|liebe[r]?|bonjour|salut|ch[eè]re?|hola|olá|oi)[ ,]+(?:(?:mrs?|ms|dr|prof|herr|frau)\.? )?([\p{L}\p{M}'’-]+)/iu;

/** A warning if a text opens by greeting someone other than `name`. */
export function greetingCautions(textNoun: string, text: string | undefined, name: string): string[] {
  const greeted = GREETING.exec(text ?? "")?.[1];
  const isName =
    greeted && /^\p{Lu}\p{Ll}/u.test(greeted) && !/^(there|all|team|again|everyone|sir|madam)$/i.test(greeted);
  const plain = (word: string): string => word.normalize("NFD").replace(/\p{M}/gu, "");
  const isStranger = isName && !isPartOfName(plain(greeted), plain(name));
  return isStranger ? [`The ${textNoun} greets "${greeted}", but it goes to ${name}.`] : [];
}
