import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { approvalRequestOf } from "../../src/actions/draft.ts";
import { sealOf } from "../../src/approval/seal.ts";
import { ONE_PAGE } from "../support/applying.ts";
import { sandbox } from "../support/fixtures.ts";
import { enrolled, linkOf, ownBrowser } from "../support/passkeys.ts";
import { execute, HELLO, keysOf, prepare, signedForLater } from "./passkeys.setup.ts";

test("a signed approval that a slow site gave back serves once more, and then no more", async () => {
  const box = await sandbox({}, { PAGE_TIMEOUT_MS: "5000", LOADING_TIMEOUT_MS: "5000" });
  const human = await enrolled(box);
  const id = (await box.run("jobs", "apply", ONE_PAGE)).json.actionId;
  await signedForLater(box, human, id);
  box.site.set({ stalledPart: "job-apply" });
  expect(await execute(box, id)).toMatchObject({ status: "CONFIRMED", error: { code: "NETWORK" } });
  box.site.set({ stalledPart: undefined });
  const store = box.readStore();
  expect((await execute(box, id)).status).toBe("COMPLETED");
  box.writeStore(store);
  expect((await execute(box, id)).error.message).toContain("has been used");
  expect(box.ledger()).toEqual([]);
});

test("a changed plan, a longer life, a forged seal and a code from before the passkey send nothing", async () => {
  const box = await sandbox();
  const byCode = await box.approved("message", "ben-castellan", "Early");
  const human = await enrolled(box);
  expect((await execute(box, byCode)).error.code).toBe("NOT_CONFIRMED");

  const id = await prepare(box);
  await signedForLater(box, human, id);
  const signed = JSON.stringify(box.readStore());
  const loads = box.site.requests.length;
  const { challengeOf } = await import("../../src/approval/signature.ts");
  const forgeries = {
    "another text": (action) => (action.intent.text = "Goodbye"),
    "a longer life": (action) => (action.approval.expiresAt = "2999-01-01T00:00:00.000Z"),
    "another text, with all that can be computed made anew": (action, key) => {
      action.intent.text = "Goodbye";
      const { approval } = action;
      const matter = { ...approvalRequestOf(key, action), purpose: "action" } as const;
      approval.seal = challengeOf(matter, approval.signature.nonce, approval.expiresAt);
    },
    "a seal from the key in the file": (action, key) => {
      const { hash, expiresAt } = action.approval;
      action.approval = { hash, expiresAt, seal: sealOf(approvalRequestOf(key, action), expiresAt) };
    },
  };
  for (const [name, forge] of Object.entries(forgeries)) {
    const store = JSON.parse(signed);
    forge(store.actions.at(-1), store.key);
    box.writeStore(store);
    expect([name, (await execute(box, id)).status]).toEqual([name, "FAILED"]);
  }
  expect(box.site.requests).toHaveLength(loads);

  box.writeStore(JSON.parse(signed));
  const command = box.terminal(["confirm", id, "--json"]);
  await human.page.goto(await linkOf(command));
  box.writeStore(JSON.parse(signed.replaceAll("Hello", "Goodbye")));
  await human.sees("has changed since it was shown");
  expect((await command.done).json.error.code).toBe("PLAN_CHANGED");
  expect(box.ledger()).toEqual([]);
});

test("an approval that has expired sends nothing", async () => {
  const box = await sandbox();
  const human = await enrolled(box);
  box.env.CONFIRMATION_TTL_MINUTES = "0.000001";
  const command = box.terminal(["message", "dev-raman", "Hello", "--json"]);
  await human.answer(command);
  await human.sees("The approval has expired");
  command.kill("SIGINT");
  expect(await command.done).toMatchObject({ status: 130, json: { status: "PENDING" } });
  expect(box.ledger()).toEqual([]);
});

test("the reset without a passkey ends the session, and brings the code back", async () => {
  const box = await sandbox();
  await enrolled(box);
  writeFileSync(join(box.stateDir, "passkeys.json"), "{");
  expect((await box.run("passkey", "reset")).json.error.code).toBe("TERMINAL_REQUIRED");
  expect((await box.send("passkey", "reset")).json).toMatchObject({ signedIn: false, passkeys: [] });
  expect(existsSync(join(box.stateDir, "browser-profile"))).toBe(false);
  expect((await box.send("message", "dev-raman", "Hello")).confirmations).toBe(1);
  expect(box.ledger()).toEqual([HELLO]);
});

test("a key whose maker does not check the user is added only after a plain statement, and is listed with it", async () => {
  const box = await sandbox();
  const human = await ownBrowser();
  await human.page.route("**/answer", (route) => {
    const body = route.request().postDataJSON();
    const { response } = body.answer;
    if (response.attestationObject) {
      // The ids of Chromium's virtual authenticator, and of Bitwarden.
      const bytes = Buffer.from(response.attestationObject, "base64url");
      bytes.write("d548826e79b4db40a3d811116f7e8349", bytes.indexOf("0102030405060708".repeat(2), 0, "hex"), "hex");
      response.attestationObject = bytes.toString("base64url");
    }
    return route.continue({ postData: body });
  });
  for (const [button, status, count] of [
    ["Decline", 4, 0],
    ["Approve", 0, 1],
  ] as const) {
    const command = box.terminal(["passkey", "add", "--json"]);
    await command.approve();
    await human.answer(command, "Create passkey");
    await human.sees(/Bitwarden's browser extension .* without asking.* an assistant that controls your screen/);
    expect(await keysOf(box)).toEqual([]);
    await human.press(button);
    expect((await command.done).status).toBe(status);
    expect(await keysOf(box)).toHaveLength(count);
  }
  expect(await keysOf(box)).toMatchObject([{ maker: "Bitwarden", caution: expect.stringContaining("without asking") }]);
  expect((await box.start(["passkey", "list"]).done).stdout).toMatch(/Maker[\s\S]*Bitwarden[\s\S]*reported/);
});

test("resuming, resolving and forgetting need the passkey", async () => {
  const box = await sandbox();
  const human = await enrolled(box);
  const id = await prepare(box);
  const store = box.readStore();
  store.actions[0].status = "OUTCOME_UNKNOWN";
  box.writeStore(store);
  const pause = { since: new Date().toISOString(), reason: "A security check was shown." };
  writeFileSync(join(box.stateDir, "site.json"), JSON.stringify({ version: 1, pause }));
  const stored = () => ["actions.json", "site.json"].map((file) => readFileSync(join(box.stateDir, file), "utf8"));
  for (const args of [["resume"], ["actions", "resolve", id, "failed"], ["forget", "dev-raman"]]) {
    const before = stored();
    const declined = box.terminal(args);
    await human.answer(declined, "Decline");
    expect((await declined.done).status).toBe(4);
    expect(stored()).toEqual(before);
    const approved = box.terminal(args);
    await human.answer(approved);
    expect((await approved.done).status).toBe(0);
    expect(stored()).not.toEqual(before);
    await human.sees("Done.");
  }
});
