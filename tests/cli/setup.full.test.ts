import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { processSandbox, scriptModel } from "../support/fixtures.ts";

test("without a terminal the demo searches, dry-runs two writes and a scripted goal, and leaves no state", async () => {
  const box = await processSandbox({}, { LINKEDIN_BASE_URL: undefined });
  const { status, stdout } = await box.start(["demo"]).done;
  expect(status).toBe(0);
  expect(stdout).toContain("https://www.linkedin.com/in/ana-ribeiro/");
  expect(stdout.match(/[0-9a-f]{64}/g)).toHaveLength(3);
  expect(stdout).toContain("model is scripted");
  expect(existsSync(box.home)).toBe(false);
});

test("in a terminal the demo invites, messages, pursues a goal and applies, each confirmed, and shows the ledger", async () => {
  const box = await processSandbox({}, { LINKEDIN_BASE_URL: undefined });
  const { status, confirmations, screen } = await box.terminal(["demo"]).approveAll();
  expect({ status, confirmations }).toEqual({ status: 0, confirmations: 5 });
  expect(screen).toMatch(
    /has received[\s\S]*invitation to ana-ribeiro[\s\S]*message to dev-raman[\s\S]*application to 4000000001/,
  );
});

test("`demo --serve` prints the setting that points a command at it", async () => {
  const box = await processSandbox();
  const server = box.terminal(["demo", "--serve"]);
  box.env.LINKEDIN_BASE_URL = (await server.expect(/LINKEDIN_BASE_URL=(\S+)\n/))?.[1];
  expect((await box.run("profile", "--brief")).json.profile).toMatchObject({
    name: "Sam Okafor",
    connectionState: "self",
  });
  expect(box.site.requests).toEqual([]);
  server.type("\x03");
  expect((await server.done).status).toBe(0);
});

test("`doctor` passes a sound set-up, and says how to mend a broken one", async () => {
  const box = await processSandbox();
  await scriptModel(box, "OK", { http: 401 });
  const sound = await box.run("doctor");
  expect(sound.json.checks.map(({ name, status }) => `${name} ${status}`)).toEqual([
    "settings ok",
    "node ok",
    "browser ok",
    "state ok",
    "model ok",
  ]);
  box.env.BROWSER_PATH = "/no/browser";
  const { status, json } = await box.run("doctor");
  expect(status).toBe(1);
  expect(json.checks.filter(({ ok }) => !ok).map(({ hint }) => hint)).toEqual([
    expect.stringContaining("Install Chrome"),
    expect.stringContaining("DASHSCOPE_API_KEY"),
  ]);
});
