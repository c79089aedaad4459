import { expect, test } from "vitest";
import { sandbox } from "../../support/fixtures.ts";
import { expectAcceptAndWithdraw, expectIgnore } from "./invitations.setup.ts";

const slugsOf = ({ invitations }: { invitations: { url: string }[] }) =>
  invitations.map(({ url }) => url.split("/").at(-2));

test("received invitations are listed from both tabs, and sent ones beyond the first batch", async () => {
  const box = await sandbox();
  const received = slugsOf((await box.run("invitations", "list")).json);
  expect(received).toEqual(expect.arrayContaining(["greta-lind", "greta-lind-92af", "wim-garrow"]));
  expect(received).not.toContain("quillstone");
  const sent = (await box.run("invitations", "list", "--sent", "--max", "25")).json;
  expect([new Set(slugsOf(sent)).size, sent.hasMore]).toEqual([13, false]);
  expect(box.ledger()).toEqual([]);
});

test.for(["new"] as const)("in the %s layout, accepting and withdrawing touch one person", (layout) =>
  expectAcceptAndWithdraw(layout),
);

test.for(["classic"] as const)("in the %s layout, ignoring touches one person, and is proved", (layout) =>
  expectIgnore(layout),
);
