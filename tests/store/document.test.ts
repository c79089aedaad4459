import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { StoredDocument } from "../../src/store/document.ts";

const record = z.object({ name: z.string(), tags: z.array(z.string()), note: z.string().optional() });
const schema = z.object({ version: z.literal(1), records: z.array(record), words: z.array(z.string()).optional() });
type Data = z.infer<typeof schema>;

function stored() {
  const folder = mkdtempSync(join(tmpdir(), "linkedin-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const empty = (): Data => ({ version: 1, records: [] });
  const document = new StoredDocument({ path: folder, purpose: "test" }, { file: "a.json", schema, empty });
  return { document, path: join(folder, "a.json") };
}

async function withAna() {
  const { document, path } = stored();
  await document.update(({ records }) => records.push({ name: "Ana", tags: ["a"] }));
  return { document, path, before: await document.read() };
}

test("an unchanged file is not parsed again, and a changed one is, even at the same size, time and inode", async () => {
  const { document, path } = await withAna();
  utimesSync(path, 1000, 1000);
  const [first, { ino }] = [await document.read(), statSync(path)];
  expect(await document.read()).toBe(first);

  writeFileSync(path, readFileSync(path, "utf8").replace("Ana", "Ben"));
  utimesSync(path, 1000, 1000);
  expect(statSync(path).ino).toBe(ino);
  expect(await document.update(({ records }) => records[0]?.name)).toBe("Ben");
  writeFileSync(path, "x", { flag: "a" });
  await expect(document.read()).rejects.toMatchObject({ code: "STORE_DAMAGED" });
  rmSync(path);
  expect((await document.read()).records).toEqual([]);
});

test("a change that throws, breaks the schema or cannot be written leaves no trace", async () => {
  const { document, path, before } = await withAna();
  const tag = ({ records }: Data) => records[0]!.tags.push("b");
  const throwing = (data: Data) => {
    tag(data);
    throw new Error("refused");
  };
  await expect(document.update(throwing)).rejects.toThrow("refused");
  await expect(document.update((data) => Object.assign(data.records[0]!, { name: 7 }))).rejects.toThrow("name");
  mkdirSync(`${path}.tmp`);
  await expect(document.update(tag)).rejects.toMatchObject({ code: "STORE_UNWRITABLE" });
  for (const data of [before, await document.read(), JSON.parse(readFileSync(path, "utf8"))])
    expect(data.records).toEqual([{ name: "Ana", tags: ["a"] }]);
});

test("nothing that a caller holds can change what the next one reads", async () => {
  const { document, before } = await withAna();
  expect(() => before.records[0]!.tags.push("b")).toThrow(TypeError);
  const [ana, ben] = await document.update(({ records }) => {
    records.push({ name: "Ben", tags: [] });
    return records;
  });
  for (const held of [ana, ben]) held!.tags.push("later");
  expect((await document.read()).records.map(({ tags }) => tags)).toEqual([["a"], []]);
  expect(before.records).toHaveLength(1);
});

test("a large file is checked as strictly as a small one", async () => {
  const { document, path } = stored();
  const records = Array.from({ length: 20_000 }, (_, at) => ({ name: at === 19_000 ? 7 : "Ana", tags: [] }));
  writeFileSync(path, JSON.stringify({ version: 1, records }));
  await expect(document.read()).rejects.toThrow("records.19000.name has the wrong form");
});

test("after any changes, the file and the next read both hold exactly the changed data", async () => {
  const { document, path } = stored();
  const edits: ((data: Data, at: number, text: string) => unknown)[] = [
    ({ records }, at, name) => records.splice(at, 0, { name, tags: [] }),
    ({ records }, at) => records.splice(at, 1),
    ({ records }) => records.reverse(),
    ({ records }, at, text) => records[at]?.tags.push(text),
    ({ records }, at) => records[at]?.tags.pop(),
    ({ records }, at, text) => Object.assign(records[at] ?? {}, { note: text || undefined }),
    ({ records }, at) => delete records[at]?.note,
    (data, at, text) => Object.assign(data, { words: at ? [...(data.words ?? []), text] : undefined }),
  ];
  const edit = fc.tuple(fc.constantFrom(...edits), fc.nat(2), fc.constantFrom("", "a", '"李\n', "\ud83d"));
  const model: Data = { version: 1, records: [] };
  for (const some of fc.sample(fc.array(edit, { maxLength: 4 }), { seed: 10, numRuns: 150 })) {
    const apply = (data: Data) => some.map(([change, at, text]) => change(data, at, text));
    apply(model);
    await document.update(apply);
    expect(await document.read()).toEqual(model);
    expect(readFileSync(path, "utf8")).toBe(`${JSON.stringify(await document.read())}\n`);
  }
});
