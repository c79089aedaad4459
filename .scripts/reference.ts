// Writes docs/reference.md from the code's own tables.
import { writeFileSync } from "node:fs";
import { SECTIONS } from "../src/cli/commands/index.ts";
import { ERRORS } from "../src/errors.ts";
import { type Term, VOCABULARIES } from "../src/linkedin/vocabulary/index.ts";
import { TOOLS } from "../src/mcp/tools.ts";
import { entriesOf } from "../src/operations/index.ts";
import { argumentsOf, isRequired, type Params } from "../src/operations/params.ts";
import { capitalised } from "../src/text/phrases.ts";

const code = (text: string) => `\`${text}\``;

function table(titles: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [titles, titles.map(() => "---"), ...rows].map(line).join("\n");
}

function argumentList(params: Params): string {
  return argumentsOf(params)
    .map(([name, param]) => code(isRequired(param) ? name : `${name}?`))
    .join(", ");
}

function commandRows(commands: (typeof SECTIONS)[string]): string[][] {
  return commands
    .filter(({ summary }) => summary)
    .map(({ name, summary, params }) => {
      const usages = Object.values(params)
        .flatMap(({ usage, operand, fromFile }) => [usage, operand, fromFile && `${fromFile.flag} <file>`])
        .filter((usage) => usage !== undefined);
      const operands = usages.filter((usage) => !usage.startsWith("-"));
      const flags = usages.filter((usage) => usage.startsWith("-"));
      return [code([name, ...operands].join(" ")), capitalised(summary), flags.map(code).join(", ")];
    });
}

/** The words that each write needs before it can be prepared. */
const WRITES: Record<string, Term[]> = {
  connect: ["connect", "sendWithoutNote"],
  "connect with a note": ["connect", "addNote", "send"],
  accept: ["accept"],
  ignore: ["ignore"],
  withdraw: ["withdraw"],
  save: ["saveJob"],
  unsave: ["savedJob"],
  apply: ["easyApply", "nextStep", "submit"],
  "edit the profile": ["saveEdit"],
  comment: ["comment"],
  publish: ["publish", "audience", "audienceAnyone"],
};

function languageRows(): string[][] {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const rows = new Map<string, string[]>();
  for (const { language, ...words } of VOCABULARIES) {
    const writes = Object.keys(WRITES).filter((write) => WRITES[write]?.every((term) => words[term]));
    const cells = `${Object.keys(words).length}|${writes.join(", ")}`;
    rows.set(cells, [...(rows.get(cells) ?? []), names.of(language) ?? language]);
  }
  return [...rows].map(([cells, languages]) => [languages.toSorted().join(", "), ...cells.split("|")]);
}

export function reference(): string {
  const commands = Object.entries(SECTIONS).flatMap(([heading, section]) => [
    `### ${heading}`,
    table(["Command", "Does", "Flags"], commandRows(section)),
  ]);
  const tools = TOOLS.map(({ name, kind, params, definition }) => [
    code(name),
    kind,
    definition.description.replace(`${kind}: `, ""),
    argumentList(params),
  ]);
  const calls = entriesOf().map(([name, { params, command, tool }]) => [
    code(name),
    argumentList(params),
    command ? code(`linkedin ${command.name}`) : tool ? code(`linkedin_${tool.name}`) : "",
  ]);
  const errors = Object.entries(ERRORS).map(([name, [exit, cause, remedy]]) => [code(name), `${exit}`, cause, remedy]);
  const parts = [
    "# Reference",
    "`npm run reference` writes this page from the code. A `?` marks an argument that may be left out.",
    "## Commands",
    "Every command also takes `--json`, `--verbose` and `--help`. [Commands](commands.md) explains them.",
    ...commands,
    "## Tools",
    "[The MCP server](mcp.md) explains them.",
    table(["Tool", "Kind", "Does", "Arguments"], tools),
    "## Library calls",
    "[The library](library.md) explains them.",
    table(["Call", "Arguments", "The same as"], calls),
    "## Languages",
    "The words that ship with this version. Messages and replies go by the form's submit button, in any language. Outside English, the labels of controls come from saved pages and from what other projects report; some headings and notices are translations. None has been tried on the real site.",
    table(["Language", "Terms", "Writes whose controls it knows"], languageRows()),
    "## Error codes",
    "An error's own message and hint say more about the case in hand.",
    table(["Code", "Exit", "Cause", "Remedy"], errors),
  ];
  return `${parts.join("\n\n")}\n`;
}

if (process.argv[1] === import.meta.filename)
  writeFileSync(new URL("../docs/reference.md", import.meta.url), reference());
