import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox, sandboxOfPages } from "../../support/fixtures.ts";
import { PRACTICE_SECRETS, survivors } from "./report.setup.ts";

test("LINKEDIN_CHANGED keeps a scrubbed page, `report` saves it, and `forget` leaves none", async () => {
  const box = await sandbox({ unknownMarkup: true }, { PAGE_TIMEOUT_MS: "1000" });
  const kept = join(box.stateDir, "last-page.json");
  expect((await box.run("report")).json.error.code).toBe("NOT_FOUND");
  const { error } = (await box.run("profile", "ana-ribeiro")).json;
  expect(error).toMatchObject({ code: "LINKEDIN_CHANGED", hint: expect.stringContaining("`linkedin report`") });
  expect(survivors(readFileSync(kept, "utf8"), PRACTICE_SECRETS)).toEqual([]);
  const output = join(box.cwd, "last.html");
  const { stdout } = await box.start(["report", "-o", output]).done;
  expect(stdout).toMatch(/Nothing was sent.*│ Connect\n/s);
  expect(readFileSync(output, "utf8")).toBe(JSON.parse(readFileSync(kept, "utf8")).html);
  expect((await box.run("report", "-o", output)).json.error.code).toBe("INVALID_INPUT");
  expect((await box.run("report", "https://example.com/in/ana/")).json.error.code).toBe("INVALID_INPUT");

  box.site.set({ unknownMarkup: false });
  const { json } = await box.run("report", "ana-ribeiro", "-o", output, "--force");
  const copy = await sandboxOfPages({ [new URL(json.url).pathname]: readFileSync(json.path, "utf8") });
  const { profile } = (await copy.run("profile", json.url, "--brief")).json;
  expect(profile).toMatchObject({ url: json.url, connectionState: "not_connected", degree: "2nd" });

  await box.run("connect", "ana-ribeiro");
  await box.send("forget", "ana-ribeiro");
  expect(existsSync(kept)).toBe(false);
  expect(box.ledger()).toEqual([]);
});
