import type { StandardSchemaWithJSON, ToolAnnotations } from "@modelcontextprotocol/server";
import type { z } from "zod";
import { checkAction } from "../actions/check.ts";
import { executeAction } from "../actions/execute.ts";
import type { App } from "../app.ts";
import { AppError } from "../errors.ts";
import { kindOf, VERBS } from "../linkedin/tasks/index.ts";
import { argumentsSchema, checkedArguments, withoutBlanks } from "../operations/arguments.ts";
import { callOperation, callWrite } from "../operations/call.ts";
import { type AnyOperation, EXECUTE_TOOLS, entriesOf } from "../operations/index.ts";
import type { Operation, Tool } from "../operations/operation.ts";
import * as shapes from "../operations/outputs.ts";
import { actionId, type Params } from "../operations/params.ts";
import { ExportFolder } from "../records/files/export-folder.ts";
import { capitalised } from "../text/phrases.ts";
import { viewOfAction, viewOfResult, viewOfStored } from "./action-view.ts";
import { PAGING, pageOf } from "./paging.ts";
import { outputSchema } from "./result.ts";
import type { Remainders } from "./shortening.ts";
import type { SignIn } from "./sign-in.ts";
import { toolFor } from "./wording.ts";

const KINDS = {
  READ: { readOnlyHint: true, destructiveHint: false, idempotentHint: true },
  PREPARE: { readOnlyHint: false, destructiveHint: false, idempotentHint: false },
  EXECUTE: { readOnlyHint: false, destructiveHint: true, idempotentHint: true },
};

/** What outlives a call. */
export interface ServerState {
  signIn: SignIn;
  remainders: Remainders;
}

interface ServedTool {
  name: string;
  kind: keyof typeof KINDS;
  params: Params;
  definition: {
    title: string;
    description: string;
    inputSchema: StandardSchemaWithJSON<unknown, Record<string, unknown>>;
    outputSchema: z.ZodObject;
    annotations: ToolAnnotations;
  };
  run: (app: App, input: Record<string, unknown>, state: ServerState) => Promise<object>;
}

/** Only declares them. The tool checks them itself, so that a wrong one is an error with a code and a next step. */
function declaredArguments(params: Params): ServedTool["definition"]["inputSchema"] {
  const validate = (value: unknown): { value: Record<string, unknown> } => ({ value: Object(value) });
  // An assistant pays for the list in every request, so it leaves out the dialect, which is MCP's default, and the lengths of words.
  const isNoise = (key: string): boolean => ["$schema", "minLength", "maxLength"].includes(key);
  const full = argumentsSchema(params)["~standard"];
  const input: typeof full.jsonSchema.input = (options) =>
    JSON.parse(JSON.stringify(full.jsonSchema.input(options), (key, value) => (isNoise(key) ? undefined : value)));
  return { "~standard": { ...full, validate, jsonSchema: { ...full.jsonSchema, input } } };
}

function served(
  kind: ServedTool["kind"],
  tool: Omit<Tool, "output"> & Partial<Tool>,
  params: Params,
  run: ServedTool["run"],
): ServedTool {
  const title = capitalised(tool.name.replaceAll("_", " "));
  const output = {
    ...(tool.output?.(shapes) ?? shapes.write),
    ...(tool.longList && { total: shapes.number, nextOffset: shapes.number }),
  };
  const definition = {
    title,
    description: `${kind}: ${tool.description}`,
    inputSchema: declaredArguments(params),
    outputSchema: outputSchema(output),
    annotations: { title, ...KINDS[kind], openWorldHint: true, ...tool.annotations },
  };
  const checked: ServedTool["run"] = async (app, given, state) =>
    run(app, checkedArguments(params, withoutBlanks(given, params)), state);
  return { name: `linkedin_${tool.name}`, kind, params, definition, run: checked };
}

async function answer(
  operation: Operation,
  tool: Tool<object>,
  app: App,
  input: Record<string, unknown>,
): Promise<object> {
  try {
    const out = await callOperation(operation, app, "tool", input);
    const save = (name: string, content: string): string => new ExportFolder(app.config.stateDir).add(name, content);
    const mcp = { view: viewOfAction, toolFor, save };
    const result = tool.result?.(out, mcp) ?? (await operation.json?.(out)) ?? out;
    return tool.longList ? pageOf(result, tool.longList, input) : result;
  } catch (error) {
    const result = error instanceof AppError && tool.onError?.(error);
    if (result) return result;
    throw error;
  }
}

function toolOf(entry: AnyOperation): ServedTool | undefined {
  if (!entry.tool) return undefined;
  if (entry.effect === "prepare")
    return served("PREPARE", entry.tool, entry.params, async (app, input) =>
      viewOfResult(await callWrite(entry, app, "tool", input)),
    );
  const { effect, tool, params } = entry;
  const annotations = { openWorldHint: effect === "read", ...tool.annotations };
  return served(
    effect === "local" ? "PREPARE" : "READ",
    { ...tool, annotations },
    tool.longList ? { ...params, ...PAGING } : params,
    (app, input) => answer(entry, tool, app, input),
  );
}

/** The server's only way to a write. With `only`, it refuses an action that belongs to another tool. */
async function execute(app: App, given: unknown, only?: string): Promise<object> {
  const { id, intent } = await app.book.find(String(given));
  const own = EXECUTE_TOOLS[intent.verb];
  if ((only ?? own) === own) return viewOfResult(await executeAction(app, id));
  throw new AppError(
    "INVALID_INPUT",
    `Action ${id} is of another kind: ${intent.verb}.`,
    `Its tool is linkedin_${own}.`,
  );
}

function executeTool(name: string, noun: string, only?: string): ServedTool {
  const description = `Carries out the ${noun} that the user has confirmed with \`linkedin confirm <id> --later\`, once. It refuses any other.`;
  return served("EXECUTE", { name, description }, { actionId }, (app, input) => execute(app, input.actionId, only));
}

const signInTool = served(
  "PREPARE",
  {
    name: "sign_in",
    description:
      "Opens a window in which the user accepts a notice and signs in by hand, unless they are signed in. While `signedIn` is false, call it again to wait for them. Never ask for their password.",
    annotations: { idempotentHint: true },
    output: ({ flag, string }) => ({ signedIn: flag, nextStep: string }),
  },
  {},
  (app, _input, { signIn }) => signIn.call(app),
);

const checkTool = served(
  "PREPARE",
  {
    name: "check_action",
    description:
      "Looks on the site again for a write whose outcome is unknown, and settles it if it is there. It sends nothing.",
    annotations: { idempotentHint: true },
  },
  { actionId },
  async (app, input) => {
    const action = await app.book.find(String(input.actionId));
    return action.status === "OUTCOME_UNKNOWN"
      ? viewOfResult(await checkAction(app, action))
      : viewOfStored(app, action.id);
  },
);

const moreTool = served(
  "READ",
  {
    name: "get_more",
    description: "Gives what follows in a field that was cut off, as a result's `shortened` says. It loads no page.",
    annotations: { openWorldHint: false },
    output: () => ({}),
  },
  { cursor: { type: "words", required: true, help: "A `cursor` from `shortened`" } },
  async (_app, { cursor }, { remainders }) => ({ rest: remainders.restAt(String(cursor)) }),
);

const nouns = new Map(VERBS.map((verb) => [EXECUTE_TOOLS[verb], kindOf(verb).noun]));
/** One for each kind, so that a client can allow them one by one. */
const singleTools = [...nouns].map(([name, noun]) => executeTool(name, noun, name));
const anyKindTool = executeTool("execute_action", "action of any kind");
const all = [
  signInTool,
  ...entriesOf().flatMap(([, entry]) => toolOf(entry) ?? []),
  moreTool,
  checkTool,
  anyKindTool,
  ...singleTools,
];

export const TOOLS = Object.keys(KINDS).flatMap((kind) => all.filter((tool) => tool.kind === kind));

export function toolsFor({ readOnly = false, compact = false }): ServedTool[] {
  return TOOLS.filter((tool) => (!readOnly || tool.kind === "READ") && !(compact && singleTools.includes(tool)));
}
