import { expect, test } from "vitest";
import { findMarked, markOf } from "../../../src/linkedin/messaging/row-marks.ts";
import { dateOfDay, hoursAgo } from "../../../src/linkedin/reading/dates.ts";
import { sandbox } from "../../support/fixtures.ts";
import { FILES, PDF } from "./answering.setup.ts";

test("whatever messages arrive, a mark never leads to another conversation", () => {
  let seed = 7;
  const random = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  const row = (id: number) => ({
    id,
    name: `Name ${id % 3}`,
    preview: `Text ${random(4)}`,
    time: "Monday",
    unread: false,
  });
  let found = 0;
  for (let round = 0; round < 2000; round++) {
    const listed = [0, 1, 2, 3, 4, 5].map(row);
    const meant = listed[random(6)]!;
    const moved = [...new Set([random(7), random(7)])].map((id) => ({ ...row(id), time: "Today" }));
    const now = [...moved, ...listed.filter(({ id }) => moved.every((other) => other.id !== id))];
    const result = findMarked(markOf(meant, listed), now, round % 2 === 0);
    if (typeof result === "string") continue;
    expect(result.id).toBe(meant.id);
    found++;
  }
  expect(found).toBeGreaterThan(300);
});

test("days and ages are read in any language, and never as the future", () => {
  const now = new Date(2025, 0, 8, 12);
  const days = [
    ["Today", "en"],
    ["Monday", "en"],
    ["Wednesday", "en"],
    ["Dec 30", "en"],
    ["3 Jan", "en"],
    ["ieri", "it"],
    ["04.03.2024", "de"],
    ["2024年3月4日", "zh"],
    ["NEW", "en"],
    ["Feb 30", "en"],
  ];
  expect(days.map(([day, language]) => dateOfDay(day!, language!, now))).toEqual([
    "2025-01-08",
    "2025-01-06",
    "2025-01-01",
    "2024-12-30",
    "2025-01-03",
    "2025-01-07",
    "2024-03-04",
    "2024-03-04",
    undefined,
    undefined,
  ]);
  expect([hoursAgo("Reposted 2 weeks ago", "en"), hoursAgo("há 3 dias", "pt-BR"), hoursAgo("3 alumni", "")]).toEqual([
    336,
    72,
    undefined,
  ]);
});

test.for([
  ["message", "dev-raman", {}],
  ["message", "elif-demir", { attachments: "apart", enterToSend: true }],
  ["reply", "nora-quist", { leftoverChat: true }],
] as const)("a %s to %s carries the file that was previewed, with %j", async ([verb, to, switches]) => {
  const box = await sandbox(switches);
  const { json, screen } = await box.send(verb, to, "My CV.", "--attach", box.file("Sam CV.pdf", PDF));
  expect(box.ledger()).toEqual([{ kind: "message", to, text: "My CV.", files: FILES }]);
  expect(json).toMatchObject({ status: "COMPLETED", evidence: expect.stringContaining("Sam CV.pdf") });
  expect(screen).toContain("Sam CV.pdf, 17 bytes");
  expect(screen).toContain(FILES[0]!.sha256);
});

test("the file's content is in the hash, and a file that changes after the approval is not sent", async () => {
  const box = await sandbox();
  const args = (content: string) => ["message", "dev-raman", "My CV.", "--attach", box.file("Sam CV.pdf", content)];
  const id = await box.approved(...args(PDF));
  const other = (await box.run(...args(PDF.replace("Sam", "Max")), "--dry-run")).json;
  expect(other.plan.hash).not.toBe((await box.run("actions", "show", id)).json.plan.hash);
  expect((await box.run("actions", "execute", id)).json.error.code).toBe("PLAN_CHANGED");
  expect([box.ledger(), box.site.requests.filter(({ path }) => path.includes("action=upload"))]).toEqual([[], []]);
});
