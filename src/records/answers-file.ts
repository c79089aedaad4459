import { Document, isMap, isScalar, isSeq, Lexer, LineCounter, type Node, parseDocument, type YAMLMap } from "yaml";
import { AppError } from "../errors.ts";
import { type Answer, questionKey } from "../linkedin/application.ts";
import { parseAnswer } from "./answers.ts";

// The file is YAML in its failsafe schema, where everything is text: 07, +351 and No stay as they are written.

/** Room for the most answers that are kept, each of the greatest length, in any script. */
export const MAX_FILE_MEGABYTES = 100;
/** The parser needs memory for each token, of which an answer has about twenty at most. */
const MAX_TOKENS = 200_000;

function checkSize(text: string, label: string): void {
  const tokens = new Lexer().lex(text);
  for (let count = 0; !tokens.next().done; count++) {
    if (count > MAX_TOKENS)
      throw new AppError(
        "INVALID_INPUT",
        `${label} has too many entries for an answers file.`,
        "Check that it is the right file.",
      );
  }
}

export function answersToText(answers: Answer[]): string {
  const document = new Document(new Map(answers.map(({ question, answer }) => [question, answer])), {
    schema: "failsafe",
  });
  document.commentBefore = ` One "question: answer" to a line.\n Put quotes around a text that holds ": " or " #".`;
  return document.toString({ lineWidth: 0, collectionStyle: "block" }).replace(/\{\}\n$/, "");
}

/** Takes a map of questions to answers, or the JSON that `answers list` prints. */
export function answersFromText(given: string, label: string): Answer[] {
  if (!given.trim()) throw new AppError("INVALID_INPUT", `${label} is empty.`, "Check that it is the right file.");
  // To the parser a lone CR ends no line, so a first comment would take in the whole file.
  const text = given.replace(/\r\n?/g, "\n");
  checkSize(text, label);
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: "failsafe", lineCounter, uniqueKeys: false, prettyErrors: false });
  const refuse = (offset: number | undefined, cause: string): AppError =>
    new AppError(
      "INVALID_INPUT",
      `${label}, line ${lineCounter.linePos(offset ?? 0).line}: ${cause}. Nothing was imported.`,
      'Write one "question: answer" to a line, with quotes around a text that holds ": " or " #".',
    );
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) throw refuse(fault.pos[0], "this is not in the form of an answers file");

  const textOf = (node: unknown, around: Node): string => {
    if (!isScalar(node) || node.anchor)
      throw refuse(((node as Node | null) ?? around).range?.[0], "a text is needed here");
    // The rest of such a line would be dropped without a word.
    if (node.type === "PLAIN" && /^[ \t]+#/.test(text.slice(node.range?.[1])))
      throw refuse(node.range?.[0], 'a " #" starts a comment, which would cut the answer');
    if (node.type === "PLAIN" && node.value === "null" && (root as YAMLMap).flow)
      throw refuse(node.range?.[0], "a text is needed in place of null");
    return String(node.value);
  };
  const root = document.contents;
  const listed = isMap(root) && isSeq(root.get("answers")) ? root.get("answers") : root;
  if (root === null) return [];
  if (!isMap(listed) && !isSeq(listed)) throw refuse(0, "this is not in the form of an answers file");
  const pairs: [unknown, unknown][] = isMap(listed)
    ? listed.items.map(({ key, value }) => [key, value])
    : listed.items.map((item) =>
        isMap(item) ? [(item as YAMLMap).get("question", true), item.get("answer", true)] : [item, undefined],
      );
  const answers = new Map<string, Answer>();
  for (const [question, answer] of pairs) {
    const entry = parseAnswer(textOf(question, listed), textOf(answer, question as Node));
    const key = questionKey(entry.question);
    if ((answers.get(key) ?? entry).answer !== entry.answer)
      throw refuse((question as Node).range?.[0], "this question has another answer further up");
    answers.set(key, entry);
  }
  return [...answers.values()];
}
