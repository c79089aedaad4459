import { expect, test } from "vitest";
import { sandbox, sandboxOfPages } from "../../support/fixtures.ts";

test("without a Connect of their own, no invitation link is opened, theirs or the sidebar's", async () => {
  const box = await sandbox();
  expect((await box.send("connect", "hugo-brandt")).json.error.code).toBe("CONNECT_UNAVAILABLE");
  expect(box.site.requests.filter(({ path }) => path.includes("custom-invite"))).toEqual([]);
  expect(box.ledger()).toEqual([]);
});

test("a pending invitation is already done, and its control is not clicked", async () => {
  const box = await sandbox();
  expect(await box.send("connect", "farid-haddad")).toMatchObject({
    status: 0,
    confirmations: 0,
    json: { status: "ALREADY_DONE" },
  });
  expect(box.ledger()).toEqual([]);
});

test("a link that shows another person's profile is refused", async () => {
  const page =
    '<main><section><a href="/in/ben/"><h1>Ben Castellan</h1></a><button>Connect</button><button>More</button></section></main>';
  const { json } = await (await sandboxOfPages({ "/in/ana/": page })).send("connect", "ana");
  expect(json.error).toMatchObject({ code: "NOT_FOUND", message: expect.stringContaining("Ben Castellan") });
});
