import fc from "fast-check";
import { expect } from "vitest";
import type { ListReader } from "../../../src/linkedin/reading/list.ts";
import { type Reader, runReader } from "../../../src/linkedin/reading/reader.ts";
import { linesOf, textOf } from "../../../src/page/page-text.ts";
import {
  blockAround,
  closest,
  linkTree,
  nodesIn,
  originOf,
  type PageNode,
  type Snapshot,
} from "../../../src/page/snapshot.ts";
import { p } from "../../support/trees.ts";
import { serialize } from "./recordings.ts";

const FOREIGN = ["Quorvex talbin mornith", "3 quorvex left", "Quorvex talbin, 12 mornith and 4 more."];
const isReader = (it: unknown): it is Reader<unknown> => typeof (it as Reader<unknown>)?.region === "function";
const isList = (reader: Reader<unknown>): reader is ListReader<unknown, unknown> => "kind" in reader;

/** Every reader that the source exports, alone or in a table, so that a new one is tested without being listed. */
export const READERS = [
  ...new Set(
    Object.values(import.meta.glob("../../../src/linkedin/**/*.ts", { eager: true }))
      .flatMap((module) => Object.values(module as object))
      .flatMap((value) => (value && typeof value === "object" && !isReader(value) ? Object.values(value) : [value]))
      .filter(isReader),
  ),
];

/** A copy of the page, after `change` has worked on the copy of `node`. */
function changed(page: Snapshot, node: PageNode, change: (twin: PageNode) => void): Snapshot {
  const copy: Snapshot = JSON.parse(serialize(page));
  change(nodesIn(linkTree(copy.root))[nodesIn(page.root).indexOf(originOf(node))]!);
  return { ...copy, root: linkTree(copy.root) };
}

/** The value's own texts, without the parts of the page that it points to. */
function textsIn(value: unknown): string {
  const isOfPage = (part: unknown) => typeof part === "object" && part && ("children" in part || "pieces" in part);
  return JSON.stringify(value, (key, part) => (isOfPage(part) || key === "key" ? undefined : part));
}

function keepsForeignLines(reader: Reader<unknown>, page: Snapshot, numRuns: number) {
  const region = reader.region(page)!;
  const { skipped } = runReader(reader, page);
  const blocks = linesOf(region, (node) => skipped.includes(originOf(node)))
    .map(({ node }) => blockAround(node)!)
    .filter((block) => block.parent && !closest(block, ({ copy }) => copy));
  expect(blocks.length, "the reader skips all of its region").toBeGreaterThan(0);
  const places = fc.record({ at: fc.nat(blocks.length - 1), side: fc.nat(1), text: fc.constantFrom(...FOREIGN) });
  const property = fc.property(places, ({ at, side, text }) => {
    const spoiled = changed(page, blocks[at]!, (twin) =>
      twin.parent!.children.splice(twin.parent!.children.indexOf(twin) + side, 0, p(text)),
    );
    const { value, left } = runReader(reader, spoiled);
    if (value === undefined || !textOf(reader.region(spoiled)!).includes(text)) return;
    const found = [textsIn(value), ...left.map((line) => line.text)].join("\n");
    expect(/quorvex/i.test(found), `"${text}" ${side ? "after" : "before"} "${textOf(blocks[at]!)}" is lost`).toBe(
      true,
    );
  });
  fc.assert(property, { seed: 23, numRuns, endOnFailure: true });
}

function neverCallsSpoiledWhole(reader: ListReader<unknown, unknown>, page: Snapshot) {
  const { entries, places } = runReader(reader, page).value!;
  for (const { node } of [entries[0], entries.at(-1)].filter((entry) => entry !== undefined)) {
    const spoiled = changed(page, node, (twin) => {
      twin.children = [p(FOREIGN[0]!)];
    });
    expect(runReader(reader, spoiled).isWhole, `the row "${textOf(node)}" is spoiled`).toBe(false);
  }
  if (entries.length === 0) return;
  const short = changed(page, reader.region(page)!, (twin) => twin.children.unshift(p(`${places + 1} results`)));
  expect(runReader(reader, short).isWhole, "the list is short of its count").toBe(false);
}

/** Checks the contract on each page on which the reader finds something, and says on how many. */
export function checkContract(reader: Reader<unknown>, pages: Record<string, Snapshot>, numRuns: number): number {
  const read = Object.entries(pages).filter(([, page]) => runReader(reader, page).value !== undefined);
  for (const [name, page] of read) {
    try {
      keepsForeignLines(reader, page, numRuns);
      if (isList(reader)) neverCallsSpoiledWhole(reader, page);
    } catch (cause) {
      throw new Error(`${reader.about}, on ${name}: ${((cause as Error).cause ?? cause) as Error}`, { cause });
    }
  }
  return read.length;
}
