import { fold } from "../../page/page-text.ts";

// A drop-down's "Select an option" is in the job's language, which may be any, whatever the account's is.

const VERBS = [
  "selec[ct]ion\\p{L}*", // Spanish, Portuguese
  "s[eé]lection\\p{L}+|choisi\\p{L}+", // French
  "selezion\\p{L}+|scegli", // Italian
  "select|selecteer|selecta[țţ]i|kies|choose", // English, Dutch, Romanian
  "(?:aus)?wählen", // German
  "välj|vælg|velg|valitse", // Swedish, Danish, Norwegian, Finnish
  "wybierz|vyberte|válasszon|выберите|виберіть|оберіть", // Polish, Czech, Hungarian, Russian, Ukrainian
  "seçin|belirleyin|pilih|pumili|chọn|επιλέξτε", // Turkish, Indonesian, Tagalog, Vietnamese, Greek
].join("|");

const PROMPT = new RegExp(`^(?:${VERBS})(?: |$)| (?:${VERBS})$|选择|選擇|選択|선택|เลือก|चुनें|حدد|تحديد|اختر`, "u");

/** Whether a list's first option only asks for a choice. */
export function isPlaceholder(label: string): boolean {
  return label.length <= 40 && PROMPT.test(fold(label));
}
