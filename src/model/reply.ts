import type { z } from "zod";
import { plainFault } from "../text/schema-faults.ts";
import type { Model, ModelRequest } from "./types.ts";

const MAX_JSON_DEPTH = 20;
/** Each opening brace of the prose is tried as the JSON's start; this keeps a hostile reply linear. */
const MAX_STARTS = 50;
const ECHO_LENGTH = 600;

export type Parsed<T> = { ok: true; value: T } | { ok: false; problem: string };

/** Where the object that opens at `start` closes. */
function endOfObject(text: string, start: number): number | "unclosed" | "too deep" {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (inString) {
      if (character === "\\") at++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === "{" || character === "[") {
      if (++depth > MAX_JSON_DEPTH) return "too deep";
    } else if ((character === "}" || character === "]") && --depth === 0) return at + 1;
  }
  return "unclosed";
}

function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function withoutThinking(reply: string): string {
  // Some servers leave out the opening tag, and a closing tag inside the answer's own JSON ends nothing.
  const end = /<\/think(ing)?>/.exec(reply);
  const isInAnswer =
    end && !/^\s*<think/.test(reply) && reply.slice(0, end.index).includes("{") && reply[end.index - 1] !== "\n";
  if (end && !isInAnswer) return reply.slice(end.index + end[0].length);
  return /^\s*<think(ing)?>/.test(reply) ? "" : reply;
}

/**
 * Finds the one JSON object in a reply and validates it. Only the packaging is forgiven: thinking, fences, prose and
 * double encoding. The JSON itself is never repaired, since that can turn half a plan into a valid one.
 */
export function parseReply<T>(reply: string, schema: z.ZodType<T>): Parsed<T> {
  const bare = withoutThinking(reply).trim();
  const inner = bare.startsWith('"') ? tryJson(bare) : undefined;
  const text = typeof inner === "string" ? inner : bare;
  const opening = /\{\s*"/g;
  const values = new Map<string, T>();
  let problem = "it holds no JSON object";
  for (let starts = 0, match = opening.exec(text); match && starts < MAX_STARTS; match = opening.exec(text), starts++) {
    const end = endOfObject(text, match.index);
    if (end === "too deep") return { ok: false, problem: `its JSON is nested more than ${MAX_JSON_DEPTH} levels deep` };
    if (end === "unclosed") return { ok: false, problem: "its JSON is cut off" };
    opening.lastIndex = end;
    const json = tryJson(text.slice(match.index, end));
    const parsed = schema.safeParse(json, { error: plainFault });
    if (parsed.success) values.set(JSON.stringify(parsed.data), parsed.data);
    else problem = json === undefined ? "its JSON is malformed" : describeIssues(parsed.error);
  }
  const [value, rival] = values.values();
  if (rival !== undefined) return { ok: false, problem: "it holds several different answers" };
  return value === undefined ? { ok: false, problem } : { ok: true, value };
}

function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 3)
    .map((issue) => [issue.path.join("."), issue.message.slice(0, 200)].filter(Boolean).join(": "))
    .join("; ");
}

/** Asks for JSON that fits `schema`. An invalid reply goes back once, with what `correction` says of its problem. */
export async function askForJson<T>(
  model: Model,
  request: ModelRequest,
  schema: z.ZodType<T>,
  correction: (problem: string) => string,
): Promise<Parsed<T>> {
  const ask = async (messages: ModelRequest["messages"]): Promise<Parsed<T> & { text: string }> => {
    const { text, finished } = await model.complete({ system: request.system, messages });
    return { text, ...(finished ? parseReply(text, schema) : { ok: false, problem: "it was cut off before its end" }) };
  };
  const first = await ask(request.messages);
  if (first.ok) return first;
  return ask([
    ...request.messages,
    { role: "assistant", content: first.text.slice(0, ECHO_LENGTH).trim() || "(nothing)" },
    { role: "user", content: correction(first.problem) },
  ]);
}
