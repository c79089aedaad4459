import { generateKeyPairSync } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox, sandboxOfPages } from "../support/fixtures.ts";
import { enrolled, LINK, linkOf, ownBrowser } from "../support/passkeys.ts";
import { execute, HELLO, type Human, keysOf, prepare, signedForLater } from "./passkeys.setup.ts";

/** Posts as the page itself would. */
async function post(link: string, name: string, body = {}) {
  const headers = { Origin: new URL(link).origin };
  const response = await fetch(link + name, {
    method: "POST",
    headers,
    body: JSON.stringify({ question: 1, ...body }),
  });
  return { status: response.status, text: await response.text() };
}

/** Has the authenticator sign the waiting question's challenge, on whatever page its browser shows. */
async function sign({ page }: Human, link: string, changes = {}, question = 1) {
  const options = { ...JSON.parse((await post(link, "begin", { question })).text), ...changes };
  return page.evaluate(async (json) => {
    const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON(json);
    return ((await navigator.credentials.get({ publicKey })) as PublicKeyCredential).toJSON();
  }, options);
}

test("a passkey's approval sends once, and the audit log says how each action was approved", async () => {
  const box = await sandbox();
  await box.send("jobs", "save", "4000000001");
  const human = await enrolled(box);
  const [{ id: key }] = await keysOf(box);
  expect((await box.run("message", "dev-raman", "Other")).status).toBe(3);

  const command = box.terminal(["message", "dev-raman", "Hello", "--json"]);
  await human.answer(command);
  const { json, screen } = await command.done;
  await human.sees("Message sent to Dev Raman");
  expect(screen).toMatch(/Message, to confirm[\s\S]*│ Hello/);
  expect(screen).not.toContain("Proceed?");
  expect((await execute(box, json.actionId)).status).toBe("COMPLETED");
  expect(box.ledger().slice(1)).toEqual([HELLO]);
  const { entries, chain } = (await box.run("actions", "audit")).json;
  expect(chain.valid).toBe(true);
  expect(entries.flatMap(({ approvedBy }) => approvedBy ?? [])).toEqual(["code", `passkey ${key}`]);
});

test("a faked terminal, the link alone, another authenticator, another origin and an unverified user send nothing", async () => {
  const box = await sandbox();
  const human = await enrolled(box);
  const command = box.terminal(["message", "dev-raman", "Hello", "--json"]);
  const link = await linkOf(command);
  command.type("y\rABC234\r");
  expect((await post(link, "answer", { answer: {} })).status).toBe(400);
  await post(link, "begin");
  expect((await post(link, "answer", { answer: true })).status).toBe(400);

  // It even claims the id of the real key.
  const stranger = await ownBrowser();
  const [real] = (await human.cdp.send("WebAuthn.getCredentials", { authenticatorId: human.authenticatorId }))
    .credentials;
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const credential = { ...real!, privateKey: privateKey.export({ type: "pkcs8", format: "der" }).toString("base64") };
  await stranger.cdp.send("WebAuthn.addCredential", { authenticatorId: stranger.authenticatorId, credential });
  await stranger.answer(link);
  await stranger.sees(/signature (is not valid|was refused)/);

  const { server } = await sandboxOfPages({ "/": "<p>Another program's page</p>" });
  await human.page.goto(server.url.replace("127.0.0.1", "localhost"));
  expect((await post(link, "answer", { answer: await sign(human, link) })).text).toContain("origin");

  await human.page.goto(link);
  await human.cdp.send("WebAuthn.setResponseOverrideBits", { authenticatorId: human.authenticatorId, isBadUV: true });
  const unverified = await sign(human, link, { userVerification: "discouraged" });
  expect((await post(link, "answer", { answer: unverified })).text).toContain("could not be verified");

  await human.press("Decline");
  expect(await command.done).toMatchObject({ status: 4, json: { status: "CANCELLED" } });
  expect(box.ledger()).toEqual([]);
});

test("a signature serves no other prompt or action, and no second time once an older record is put back", async () => {
  const box = await sandbox();
  const human = await enrolled(box);
  const [id, other] = [await prepare(box), await prepare(box, "Goodbye")];
  const command = box.terminal(["confirm", id, "--later", "--json"]);
  const link = await linkOf(command);
  await human.page.goto(link);
  const earlier = await sign(human, link);
  await post(link, "begin");
  expect((await post(link, "answer", { answer: earlier })).text).toContain("challenge");
  await human.press("Approve");
  await command.done;

  const store = box.readStore();
  const [first, second] = store.actions;
  const copied = {
    ...second,
    status: "CONFIRMED",
    approvedAt: first.approvedAt,
    approval: { ...first.approval, hash: second.plan.hash },
  };
  box.writeStore({ ...store, actions: [first, copied] });
  expect((await execute(box, other)).error.code).toBe("PLAN_CHANGED");
  expect(box.ledger()).toEqual([]);

  const keys = readFileSync(join(box.stateDir, "passkeys.json"));
  expect((await execute(box, id)).status).toBe("COMPLETED");
  box.writeStore(store);
  writeFileSync(join(box.stateDir, "passkeys.json"), keys);
  expect((await execute(box, id)).error.message).toContain("has been used");
  expect(box.ledger()).toEqual([HELLO]);
});

test("a lost or damaged store of keys, or a fresh home on the same profile, does not bring the code back", async () => {
  const box = await sandbox();
  const human = await enrolled(box);
  const id = await prepare(box);
  await signedForLater(box, human, id);
  const path = join(box.stateDir, "passkeys.json");
  const keys = readFileSync(path, "utf8");
  const isStopped = async () => {
    for (const args of [
      ["message", "ben-castellan", "Hi"],
      ["passkey", "add"],
    ])
      expect(await box.send(...args)).toMatchObject({ confirmations: 0, json: { error: { code: "STORE_DAMAGED" } } });
  };
  const anotherKey = keys.replace(/"publicKey": ?"/, "$&A");
  for (const content of [undefined, "{", '{"version":1,"passkeys":[],"spent":[]}', anotherKey]) {
    if (content) writeFileSync(path, content);
    else rmSync(path);
    await isStopped();
    expect(await execute(box, id)).toMatchObject({ status: "CONFIRMED", error: { code: "STORE_DAMAGED" } });
  }
  const login = box.terminal(["login", "--json"]);
  await login.expect(/Type I UNDERSTAND to go on/);
  await login.answer("I UNDERSTAND");
  expect((await login.done).json.error.code).toBe("STORE_DAMAGED");
  writeFileSync(path, keys);

  // Signing out removes the profile, and the next one is guarded too.
  await box.run("logout");
  await box.run("whoami");
  for (const [name, share] of Object.entries({
    linked: symlinkSync,
    copied: (from, to) => cpSync(from, to, { recursive: true }),
  })) {
    box.env.LINKEDIN_AGENT_HOME = join(box.cwd, name);
    mkdirSync(join(box.cwd, name, "practice"), { recursive: true });
    share(join(box.stateDir, "browser-profile"), join(box.cwd, name, "practice/browser-profile"));
    await isStopped();
  }
  expect(box.ledger()).toEqual([]);
});

test("adding or removing a key needs a passkey, and a link from before the first enrols nothing", async () => {
  const box = await sandbox();
  expect((await box.run("passkey", "add")).stderr).not.toMatch(LINK);
  const early = box.terminal(["passkey", "add", "--json"]);
  await early.approve();
  const human = await enrolled(box);
  const second = await ownBrowser();
  await second.answer(early, "Create passkey");
  expect((await early.done).json.error.code).toBe("NOT_CONFIRMED");

  // Whoever has the link can create a key, and cannot sign for it.
  const stranger = await ownBrowser();
  const refused = box.terminal(["passkey", "add", "--json"]);
  await stranger.answer(refused, "Create passkey");
  await stranger.sees("Add this passkey?");
  const link = stranger.page.url();
  const answer = await sign(stranger, link, { allowCredentials: [] }, 2);
  expect((await post(link, "answer", { question: 2, answer })).text).toContain("not one of your passkeys");
  await stranger.press("Decline");
  expect((await refused.done).status).toBe(4);
  expect(await keysOf(box)).toHaveLength(1);

  const adding = box.terminal(["passkey", "add", "--json"]);
  await second.answer(adding, "Create passkey");
  await second.sees("Add this passkey?");
  await human.answer(second.page.url());
  const { passkeys } = (await adding.done).json;
  expect(passkeys).toHaveLength(2);
  for (const { id } of passkeys) {
    const removing = box.terminal(["passkey", "remove", id, "--json"]);
    await second.answer(removing);
    expect((await removing.done).status).toBe(0);
  }
  expect(await keysOf(box)).toEqual([]);
  expect((await box.send("message", "dev-raman", "Hello")).confirmations).toBe(1);
});
