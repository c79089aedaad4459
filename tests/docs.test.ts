import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { SECTIONS } from "../src/cli/commands/index.ts";
import { ROOT } from "./support/commands/command.ts";

const DOCS = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);
const PAGES = ["README.md", ...DOCS];
const COMMANDS = Object.values(SECTIONS).flat();
const SHARED_FLAGS = ["--json", "--verbose", "--help"];

const read = (page: string) => readFileSync(join(ROOT, page), "utf8").replaceAll("\r\n", "\n");
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]!);
const prose = (page: string) => read(page).replace(/```.*?```/gs, "");
const shellLines = (page: string) => matches(read(page), /```sh\n(.*?)\n```/gs).flatMap((block) => block.split("\n"));
const unquoted = (line: string) => line.replace(/"[^"]*"/g, "text");
const anchorsOf = (page: string) =>
  matches(prose(page), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function isBroken(page: string, link: string): boolean {
  const [path, anchor] = link.split("#");
  const target = path ? join(ROOT, dirname(page), path) : join(ROOT, page);
  return !existsSync(target) || (anchor !== undefined && !anchorsOf(relative(ROOT, target)).includes(anchor));
}

function isKnown(line: string): boolean {
  const words = unquoted(line).split(/ +/).slice(1);
  const command = [2, 1]
    .map((length) => COMMANDS.find(({ name }) => name === words.slice(0, length).join(" ")))
    .find(Boolean);
  if (!command) return words.every((word) => SHARED_FLAGS.includes(word));
  const flags = Object.values(command.params).flatMap(({ usage, fromFile }) =>
    `${usage} ${fromFile?.flag}`.split(/[ ,]+/),
  );
  return words.filter((word) => word.startsWith("--")).every((flag) => [...flags, ...SHARED_FLAGS].includes(flag));
}

test.each(PAGES)("%s links only to files and headings that exist", (page) => {
  const links = matches(prose(page), /(?:\]\(|src=")(?!https?:)([^)"]+)/g);
  expect(links.filter((link) => isBroken(page, link))).toEqual([]);
});

test.each(PAGES)("%s names only commands and flags that exist", (page) => {
  const lines = [...shellLines(page), ...matches(prose(page), /`([^`]+)`/g)];
  expect(lines.filter((line) => line.startsWith("linkedin ") && !isKnown(line))).toEqual([]);
});

// cmd, and zsh by default, pass a comment on as arguments. PowerShell takes a bare @ for its own.
test("the README's commands can be pasted into any shell", () => {
  expect(shellLines("README.md").filter((line) => /[#@&|<>'$*\\]/.test(unquoted(line)))).toEqual([]);
});

test("the README links to every page", () => {
  expect(DOCS.filter((page) => !read("README.md").includes(`](${page})`))).toEqual([]);
});
