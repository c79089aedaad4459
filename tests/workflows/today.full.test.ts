import { expect, test } from "vitest";
import { daysFromNow } from "../../src/system/local-time.ts";
import { ORDINARY } from "../support/applying.ts";
import { sandbox } from "../support/fixtures.ts";

const LONG = { timeout: 180_000 };

test("`today` has the conversations in which the other side wrote last, read or not", LONG, async () => {
  const box = await sandbox({ variedThreads: true });
  await box.send("message", "nora-quist", "I am coming, and I will bring the slides.");
  const namesIn = (rows) => rows.map(({ name }) => name);
  const before = (await box.run("today")).json;
  const inbox = (await box.run("inbox", "--max", "25")).json.conversations;
  const theirs = inbox.filter(({ preview }) => !/^(InMail )?You:|^Sponsored/.test(preview));
  expect(theirs.length).toBeLessThan(inbox.length - 2);
  expect(before).toMatchObject({ awaitingReply: theirs, lastWriterUnknown: 0, failed: [] });
  expect(namesIn(before.awaitingReply)).not.toContain("Nora Quist");

  const store = box.readStore();
  store.actions[0].marker.at = new Date(Date.now() - 9 * 86_400_000).toISOString();
  box.writeStore(store);
  const text = "I am coming, and I will bring the slides.";
  expect((await box.run("today")).json.due).toMatchObject([{ kind: "followup", days: 9, text }]);
  box.site.receive(box.site.person("nora-quist").thread, "Good!");
  const after = (await box.run("today")).json;
  expect([after.awaitingReply[0], after.due]).toMatchObject([{ name: "Nora Quist", unread: true }, []]);

  const { invitations } = (await box.run("invitations", "list")).json;
  const onFirstTab = invitations.filter(({ url }) => !/(vera|wim)-garrow/.test(url));
  expect(after).toMatchObject({ invitations: onFirstTab.length, invitationsHasMore: true });
});

test("an expired draft waits until it is prepared again", LONG, async () => {
  const box = await sandbox();
  const prepare = async (text: string) => (await box.run("message", "dev-raman", text)).json.actionId;
  const [first, second] = [await prepare("Hello"), await prepare("Something else")];
  const store = box.readStore();
  for (const action of store.actions) action.expiresAt = new Date(Date.now() - 1000).toISOString();
  box.writeStore(store);
  const again = await prepare("Hello");
  expect(again).not.toBe(first);
  expect((await box.run("today")).json.waiting).toMatchObject([
    { actionId: again, status: "PENDING" },
    { actionId: second, status: "EXPIRED" },
  ]);
});

test("an application that stopped at a question waits, until it is given up", LONG, async () => {
  const box = await sandbox();
  const actionId = await box.approved("jobs", "apply", ORDINARY);
  expect((await box.run("actions", "execute", actionId)).json.error.code).toBe("NEEDS_INPUT");
  expect((await box.run("today")).json.waiting).toMatchObject([{ actionId, status: "NEEDS_INPUT" }]);
  expect((await box.terminal(["confirm"], 80).done).screen).toContain(`linkedin confirm ${actionId}`);
  await box.run("applications", "abandon", ORDINARY);
  expect((await box.run("today")).json.waiting).toEqual([]);
});

test("a busy day fits a screen with tomorrow's interview, and a part that was not read says so", LONG, async () => {
  const box = await sandbox();
  const row = (at: number) =>
    `Société 李明 ${at},Senior Staff Engineer ${at},Applied,${daysFromNow(-8 - at)},${daysFromNow(-1)},`;
  const interview = (at: number) => `Acme ${at},Cook,Interview,,,${daysFromNow(1)} 1${at}:00`;
  const rows = [...Array.from({ length: 300 }, (_, at) => row(at)), ...[0, 1, 2, 3].map(interview)];
  const heading = "Company,Title,Status,Date applied,Follow up,Interview date";
  await box.run("jobs", "import", box.file("jobs.csv", [heading, ...rows].join("\n")));
  await box.run("searches", "add", "all", "engineer");
  const linesOfToday = async () => {
    const { screen } = await box.terminal(["today"], 80).done;
    return screen.slice(screen.indexOf("New jobs")).trimEnd().split(/\r?\n/);
  };
  const lines = await linesOfToday();
  expect([lines.length, lines.filter((line) => line.length > 80)]).toEqual([22, []]);
  expect(lines.filter((line) => /tomorrow 1\d:00 +Interview +Acme/.test(line))).toHaveLength(4);
  expect(lines.join("\n")).toMatch(/No answer yet \(\d of 300\).*\n.* 8 days .*Société 李明 0/);

  box.site.set({ wall: "429" });
  const unread = (await linesOfToday()).filter((line) => line.endsWith(": not read"));
  expect(unread.map((line) => line.split(":")[0])).toEqual([
    "New jobs",
    "Unread",
    "Read, awaiting your reply",
    "Invitations",
  ]);
  expect((await box.run("today")).json.invitations).toBeUndefined();
});
