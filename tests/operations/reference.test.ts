import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reference } from "../../.scripts/reference.ts";
import { ROOT } from "../support/commands/command.ts";

test("docs/reference.md is what `npm run reference` writes", () => {
  expect(readFileSync(join(ROOT, "docs/reference.md"), "utf8")).toBe(reference());
});
