import { expect, test } from "vitest";
import { checkContract, READERS } from "./contract.setup.ts";
import { allRecorded } from "./recordings.ts";

const PAGES = allRecorded();

test.for(READERS)("the reader of $about loses no foreign line, and calls no spoiled list whole", (reader) => {
  expect(checkContract(reader, PAGES, 25), "no recorded page is this reader's").toBeGreaterThan(0);
});
