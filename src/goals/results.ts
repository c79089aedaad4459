import { defuse } from "../agent/prompts.ts";

// What a model is shown of an operation's result.

const MAX_RESULT_LENGTH = 12_000;
const SHORT_TEXT_LENGTH = 600;

/** Stored answers and what an application holds. The rest only cost tokens. */
const NEVER = new Set(
  "isNew answers questions fields cv coverLetter details plan premise reason usage command aliases mark reached statusAt firstSeen timesSeen".split(
    " ",
  ),
);
/** The words of a conversation, and the note of an invitation, wherever a result has them. */
const PRIVATE = new Set(["preview", "messages", "note", "excerpt"]);

function isPrivate(holder: object, key: string): boolean {
  return PRIVATE.has(key) || (key === "text" && "actionId" in holder);
}

/** A copy of `result` for the model. `withheld` says whether it had words of conversations, which are left out unless `allowed`. */
export function screened(result: object, allowed: boolean): { shown: object; withheld: boolean } {
  let withheld = false;
  const json = JSON.stringify(result, function (this: object, key, value: unknown) {
    if (NEVER.has(key) || value === "" || value === null || value === undefined) return undefined;
    // A job's stage says where it stands, and its status would seem to contradict that.
    if (key === "status" && Reflect.get(this, "stage")) return undefined;
    if (allowed || !isPrivate(this, key)) return value;
    withheld = true;
    return "(withheld)";
  });
  return { shown: JSON.parse(json), withheld };
}

/** One line of JSON. A long result loses the ends of its texts and then of its lists, and says so in each place. */
export function resultText(shown: object): string {
  const cut = (longest: number, rows: number): string =>
    JSON.stringify(shown, (_key, value: unknown) => {
      if (typeof value === "string" && value.length > longest)
        return `${value.slice(0, longest).toWellFormed()}… (cut: ${value.length - longest} more characters)`;
      if (Array.isArray(value) && value.length > rows)
        return [
          ...value.slice(0, rows),
          `(cut: ${value.length - rows} more of ${value.length}; narrow the call to see them)`,
        ];
      return value;
    });
  let text = cut(MAX_RESULT_LENGTH * 0.75, 200);
  for (let rows = 64; text.length > MAX_RESULT_LENGTH && rows >= 1; rows = Math.floor(rows * 0.75))
    text = cut(SHORT_TEXT_LENGTH, rows);
  return defuse(text);
}
