import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./support/commands/command.ts";

/** A row imports only from rows below it. `BASICS` are the last row. */
const ROWS = [
  "cli",
  "mcp",
  "index.ts",
  "goals",
  "operations",
  "app.ts",
  "display",
  "workflows",
  "records",
  "actions",
  "linkedin",
  "agent",
  "page",
  "approval",
  "model",
  "browser",
  "store",
];
const BASICS = ["errors.ts", "settings", "system", "text"];
const SOURCE = join(ROOT, "src");

const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => ({ file, text: readFileSync(join(SOURCE, file), "utf8") }));
const imports = files.flatMap(({ file, text }) =>
  [...text.matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, target]) => ({
    file,
    target: target!.startsWith(".") ? relative(SOURCE, join(SOURCE, dirname(file), target!)) : target!,
  })),
);
const importersOf = (pattern: RegExp) =>
  [...new Set(imports.filter(({ target }) => pattern.test(target)).map(({ file }) => file))].sort();

function rowOf(file: string) {
  const [top = ""] = file.split("/");
  if (ROWS.includes(top)) return ROWS.indexOf(top);
  if (!BASICS.includes(top)) throw new Error(`${top} has no row`);
  return ROWS.length;
}

test("a row imports only from rows below it", () => {
  const own = imports.filter(({ target }) => target.endsWith(".ts") && !target.startsWith(".."));
  expect(own.length).toBeGreaterThan(100);
  expect(own.filter(({ file, target }) => rowOf(target) < rowOf(file))).toEqual([]);
});

test("only the terminal's confirmation can grant an approval", () => {
  expect(importersOf(/^approval\/grant/)).toEqual(["cli/confirmation.ts"]);
  expect(importersOf(/^approval\/seal/)).toEqual(["approval/grant.ts", "approval/permit.ts"]);
});

test("input reaches a page only under a permit, as a read that the gate has passed, or on a list's own controls", () => {
  const holders = ["agent/action-executor.ts", "agent/task-run.ts", "page/list-clicks.ts"];
  expect(
    files
      .filter(({ text }) => text.includes("new PageInput("))
      .map(({ file }) => file)
      .sort(),
  ).toEqual(holders);
  // The executor lends its input to the commits.
  expect(importersOf(/^page\/input/).filter((file) => !file.startsWith("agent/commits/"))).toEqual(holders);
  expect(importersOf(/^agent\/commits\/field-entry/)).toEqual(["agent/commits/fill-form.ts"]);
});

test("only a reader marks a control as a list's row or pager", () => {
  const marking = files.filter(({ text }) => /\bas ?ListControl\b/.test(text)).map(({ file }) => file);
  const isPure = (file: string) =>
    file.startsWith("linkedin/") && !importersOf(/^page\/(viewer|gather|list-clicks)|^agent\/commits/).includes(file);
  expect(marking.filter((file) => !isPure(file))).toEqual(["page/snapshot.ts"]);
});

test("only the demo knows of the practice site", () => {
  expect(importersOf(/^\.\./)).toEqual(["cli/commands/demo.ts"]);
});

test("Playwright stays in browser/, the extractor and the page's input", () => {
  const allowed = /^browser\/|^page\/(dom-extractor|input)\.ts$/;
  const users = files
    .filter(({ text }) => /"playwright"|\btab\.page\b|\.evaluate(Handle)?\(/.test(text))
    .map(({ file }) => file);
  expect(users).toContain("browser/session.ts");
  expect(users.filter((file) => !allowed.test(file))).toEqual([]);
});

test("the agent knows nothing of the site, and nothing uses a CSS class or an XPath", () => {
  expect(
    files
      .filter(({ file, text }) => /^(agent|page)\//.test(file) && /linkedin\.com|componentkey|custom-invite/.test(text))
      .map(({ file }) => file),
  ).toEqual([]);
  expect(
    files
      .filter(({ text }) => /classList|className|"class"|xpath|artdeco|\.locator\(/i.test(text))
      .map(({ file }) => file),
  ).toEqual([]);
});

test("an operation reaches the services only through those that its effect is given", () => {
  const services =
    /^app\.ts|^actions\/(execute|prepare|decide|book|settle|check)|^(agent|page|approval|browser|store)\/|^linkedin\/session\/site/;
  expect(importersOf(services).filter((file) => file.startsWith("operations/"))).toEqual([
    "operations/call.ts",
    "operations/services.ts",
  ]);
  expect(importersOf(/^operations\/call/)).toEqual([
    "cli/operations.ts",
    "cli/write.ts",
    "goals/calls.ts",
    "index.ts",
    "mcp/tools.ts",
  ]);
});

test("only a command, an approval page and the EXECUTE tools can carry out a write, and so the library cannot", () => {
  expect(importersOf(/^actions\/execute/).filter((file) => !file.startsWith("cli/"))).toEqual([
    "actions/asking.ts",
    "mcp/tools.ts",
  ]);
  expect(importersOf(/^actions\/asking/)).toEqual(["cli/confirmation.ts", "mcp/approvals.ts"]);
  expect(files.find(({ file }) => file === "mcp/tools.ts")?.text.match(/executeAction\(/g)).toHaveLength(1);
});
