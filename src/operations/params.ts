import type { NameKind } from "../workflows/resolve-name.ts";

/** One thing that an operation takes. It is plain data, so that `--help` need not load a schema library. */
export interface Param {
  /** Without one it is a text, kept exactly. `words` are trimmed and short, and `phrases` are several such. */
  type?: "words" | "phrases" | "flag" | "count" | "choice" | "choices" | "degrees";
  /** As the command spells it: `<job>`, `[person]` or `--max <n>`. Without one, the command does not take it. */
  usage?: string;
  /** For a choice, its values by default. */
  help?: string;
  /** What an assistant is told in place of `help`. */
  toolHelp?: string;
  /** The heading that `--help` lists it under. */
  heading?: string;
  /** An operand in angle brackets is required without this. */
  required?: true;
  default?: string | number;
  values?: readonly string[];
  range?: readonly [min: number, max: number];
  /** An operand that may stand for the flag, such as `[text]`. */
  operand?: string;
  /** A flag that reads the text from a file, and what the text is called. */
  fromFile?: { flag: string; noun: string };
  /** It may be given by name, and so may each of several. `run` gets the link or the id that the name stands for. */
  byName?: NameKind;
  /** Neither a tool nor the library takes it. */
  commandOnly?: true;
}

/** By the names that `run`, the tool and the library know them by. */
export type Params = Record<string, Param>;

type ValueOf<P> = P extends { values: readonly (infer Value)[] }
  ? P extends { type: "choices" }
    ? Value[]
    : Value
  : P extends { type: infer Type extends keyof ValueByType }
    ? ValueByType[Type]
    : string;
type ValueByType = { phrases: string[]; flag: boolean; count: number; degrees: (1 | 2 | 3)[] };
type Needed = { required: true } | { usage: `<${string}` };
type Values<P, Present> = { -readonly [K in keyof P as P[K] extends Present ? K : never]: ValueOf<P[K]> } & {
  -readonly [K in keyof P as P[K] extends Present ? never : K]?: ValueOf<P[K]>;
};

/** What `run` is given. */
export type Input<P> = Values<P, Needed | { default: unknown }>;
/** What a caller of the library gives. */
export type Arguments<P> = Values<{ [K in keyof P as P[K] extends { commandOnly: true } ? never : K]: P[K] }, Needed>;

export function isRequired({ required, usage }: Param): boolean {
  return required ?? usage?.startsWith("<") ?? false;
}

/** Those that a tool and the library take. */
export function argumentsOf(params: Params): [name: string, param: Param][] {
  return Object.entries(params).filter(([, { commandOnly }]) => !commandOnly);
}

export const person = {
  usage: "<person>",
  help: "a profile link, its last part (such as ana-ribeiro), a member id, or a full name in quotes",
  toolHelp: "Profile link, or full name",
  byName: "person",
} as const;
/** For what cannot be undone, and so takes no name. */
export const exactJob = { usage: "<job>", help: "a job's id or link" } as const;
export const job = {
  usage: "<job>",
  help: "a job's id or link, or a tracked job's title or company",
  toolHelp: "Job id, link, title or company",
  byName: "job",
} as const;
export const actionId = {
  usage: "<id>",
  help: "an action's id, or the start of it",
  toolHelp: "The id that a PREPARE tool gave",
} as const;
export const maxResults = { type: "count", usage: "--max <n>", help: "how many, 25 at most", range: [1, 25] } as const;
export const planner = {
  type: "choice",
  usage: "--planner <mode>",
  help: "who reads the page: model, recipe (the built-in rules) or auto",
  values: ["auto", "model", "recipe"],
  default: "auto",
  commandOnly: true,
} as const;
export const companyFilter = {
  type: "words",
  usage: "--company <name>",
  help: "only companies whose name holds this",
} as const;

export const encoding = {
  type: "words",
  usage: "--encoding <name>",
  help: "the file's encoding, such as windows-1250, if it is not UTF-8 or UTF-16",
  toolHelp: "The file's legacy encoding, such as windows-1250, if the user names one",
} as const;

/** Of an operation whose result has a `file`. */
export const exportFlags = {
  output: { usage: "-o, --output <file>", help: "write this file in place of standard output", commandOnly: true },
  force: { type: "flag", usage: "--force", help: "replace the file if it exists", commandOnly: true },
} as const;
