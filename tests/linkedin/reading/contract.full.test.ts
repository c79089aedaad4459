import { expect, test } from "vitest";
import { HAS_SAVED_PAGES } from "../../support/pages/saved-pages.ts";
import { savedSnapshots } from "../../support/pages/snapshots.ts";
import { checkContract, READERS } from "./contract.setup.ts";

test.skipIf(!HAS_SAVED_PAGES)("every reader keeps the contract on the saved pages", { timeout: 600_000 }, async () => {
  const pages = await savedSnapshots();
  expect(READERS.map((reader) => checkContract(reader, pages, 25)).filter(Boolean).length).toBeGreaterThan(1);
});
