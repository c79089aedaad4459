import type { ZodRawShape } from "zod";
import type { Action } from "../actions/action.ts";
import type { WriteResult } from "../actions/result.ts";
import type { Layout } from "../display/layout.ts";
import type { AppError } from "../errors.ts";
import type { Intent, Verb } from "../linkedin/tasks/index.ts";
import type { Input, Param, Params } from "./params.ts";
import type { ServicesOf } from "./services.ts";

// The table is loaded for every command, also for `--help`. So `run` imports what it needs, when it needs it.

type Awaitable<T> = T | Promise<T>;

/** `read` loads pages, `lookup` reads this computer's records, `local` changes them, and `prepare` plans a write. */
export type Effect = "read" | "lookup" | "local" | "prepare";

export interface CommandHelp {
  /** Without `linkedin`, such as `jobs show`. */
  name: string;
  summary: string;
  /** What follows the name, with a line for each example. */
  example?: string;
}

export interface Tool<Out = never> {
  /** Without the prefix `linkedin_`. */
  name: string;
  description: string;
  /** The fields that the result is promised to have, built from the shared schemas. */
  output(shapes: typeof import("./outputs.ts")): ZodRawShape;
  /** In place of the JSON that the command prints. */
  result?(
    out: Out,
    mcp: {
      view(action: Action, result?: WriteResult): object;
      toolFor(operation: string): string | undefined;
      /** Writes an export to a new file that is named after `name`, and gives its path. */
      save(name: string, content: string): string;
    },
  ): object;
  /** A result in place of an error that is an answer in itself. */
  onError?(error: AppError): object | undefined;
  /** The field that holds a list which may be long. The tool then takes `limit` and `offset`, and gives `total`. */
  longList?: string;
  /** Where it differs from the other tools of its effect. */
  annotations?: Partial<Record<"readOnlyHint" | "destructiveHint" | "idempotentHint" | "openWorldHint", boolean>>;
}

/** One thing that a user can ask for, other than a write. It is a call of the library, and may be a command and a tool. */
export interface Operation<P = Params, Out = object, Json = object, E extends Effect = Exclude<Effect, "prepare">> {
  effect: E;
  command?: CommandHelp;
  tool?: Tool<Out>;
  params: P;
  /** An `error` in the result makes it a failure that still has something to show. */
  run(services: ServicesOf<E>, input: Input<P>): Promise<Out>;
  /** What programs get, if not the whole result. */
  json?(out: Out): Awaitable<Json>;
  /** What people get. Of an export, what the file holds, such as "3 jobs". */
  text?(out: Out, layout: Layout, input: Input<P>): Awaitable<string>;
}

export function operation<
  E extends Exclude<Effect, "prepare">,
  const P extends Params,
  Out extends object,
  Json extends object = Out,
>(declared: Operation<P, Out, Json, E>): Operation<P, Out, Json, E> {
  return declared;
}

/** A write only says what is asked for. Preparing, confirming and running it are the same for all. */
export interface Write<P = Params> {
  effect: "prepare";
  command: CommandHelp;
  /** Its PREPARE tool. */
  tool?: Pick<Tool, "name" | "description">;
  /** The EXECUTE tool for each verb that it may store. */
  executeTools: Partial<Record<Verb, string>>;
  /** A line for people, once it is done. */
  afterwards?: string;
  params: P;
  run(services: ServicesOf<"prepare">, input: Input<P>): Promise<Intent>;
}

/** Declares a write. Unless it has a `run` of its own, its subject is `url`, and its text is `text` or `note`. */
export function write<const P extends Params>(
  declared: Omit<Write<P>, "effect" | "run"> & Partial<Pick<Write<P>, "run">>,
): Write<P> {
  const [verb] = Object.keys(declared.executeTools) as [Verb];
  return {
    effect: "prepare",
    run(services, input) {
      const { url = "me", note, text = note } = input as Record<string, string | undefined>;
      return services.intent(verb, url, text);
    },
    ...declared,
  };
}

/** The params of a write that sends a text, which is called `noun`. */
export function textParams(noun: string): {
  text: Param & { required: true };
  again: typeof again;
  replaces: typeof replaces;
} {
  const fromFile = { flag: "--file", noun };
  return {
    text: { usage: "[text]", help: `the ${noun}`, toolHelp: `The exact ${noun}`, required: true, fromFile },
    again,
    replaces,
  };
}

export const replaces = { toolHelp: "An earlier draft's actionId" } as const;

export const again = {
  type: "flag",
  toolHelp: "Only if the user wants the same thing sent twice within a day",
} as const;
