import { Document, isMap, isScalar, isSeq, Lexer, LineCounter, type Node, parseDocument, type YAMLMap } from "yaml";
import { AppError } from "../../errors.ts";
import { isOnSite } from "../tracker/job-row.ts";
import { type AnyAnswer, answerKey, parseAnswer } from "./answers.ts";

// The file is YAML in its failsafe schema, where everything is text: 07, +351 and No stay as they are written.

/** Room for the most answers that are kept, each of the greatest length, in any script. */
export const MAX_FILE_MEGABYTES = 100;
/** The parser needs memory for each token, of which an answer has about twenty at most. */
const MAX_TOKENS = 200_000;
/** With its id, this heads the answers that are for one job alone. */
const ONLY_FOR_JOB = "Only for job ";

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

export function answersToText(answers: AnyAnswer[]): string {
  const pairsFor = (id: string | undefined): [string, unknown][] =>
    answers.filter(({ job }) => job === id).map(({ question, answer }) => [question, answer]);
  const jobs = [...new Set(answers.flatMap(({ job }) => job ?? []))];
  const sections = jobs.map((id): [string, unknown] => [ONLY_FOR_JOB + id, new Map(pairsFor(id))]);
  const document = new Document(new Map([...pairsFor(undefined), ...sections]), { schema: "failsafe" });
  document.commentBefore = ` One "question: answer" to a line.\n Put quotes around a text that holds ": " or " #".`;
  return document.toString({ lineWidth: 0, collectionStyle: "block" }).replace(/\{\}\n$/, "");
}

/** Takes a map of questions to answers, or the JSON that `answers list` prints. */
export function answersFromText(given: string, label: string): AnyAnswer[] {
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
  if (root === null) return [];
  const answers = new Map<string, AnyAnswer>();
  const take = (question: unknown, answer: unknown, job?: string): void => {
    const given = parseAnswer(textOf(question, root), textOf(answer, question as Node));
    const [entry, at] = [job === undefined ? given : { ...given, job }, (question as Node).range?.[0]];
    if (job !== undefined && !isOnSite(job)) throw refuse(at, "this answer is for a job whose id is not a number");
    if ((answers.get(answerKey(entry)) ?? entry).answer !== entry.answer)
      throw refuse(at, "this question has another answer further up");
    answers.set(answerKey(entry), entry);
  };
  const lists: unknown[] = isMap(root) ? [root.get("answers"), root.get("forJobs")] : [root];
  if (isSeq(lists[0])) {
    for (const item of lists.flatMap((list) => (isSeq(list) ? list.items : []))) {
      if (!isMap(item)) take(item, undefined);
      else {
        const job = item.has("job") ? textOf(item.get("job", true), item) : undefined;
        take(item.get("question", true), item.get("answer", true), job);
      }
    }
  } else if (isMap(root)) {
    for (const { key, value } of root.items) {
      const heading = textOf(key, root);
      if (!isMap(value) || !heading.startsWith(ONLY_FOR_JOB)) take(key, value);
      else for (const pair of value.items) take(pair.key, pair.value, heading.slice(ONLY_FOR_JOB.length));
    }
  } else throw refuse(0, "this is not in the form of an answers file");
  return [...answers.values()];
}
