import { expect, test } from "vitest";
import { processSandbox } from "../support/fixtures.ts";

test("the browser does not start against the real site without consent", async () => {
  // With no browser to be had, not even a fault here could reach the site.
  const box = await processSandbox(
    {},
    { LINKEDIN_BASE_URL: undefined, MIN_NAVIGATION_INTERVAL_MS: undefined, BROWSER_PATH: "/no/browser" },
  );
  expect(await box.run("whoami")).toMatchObject({ status: 6, json: { error: { code: "CONSENT_REQUIRED" } } });
  expect((await box.run("login")).json.error.code).toBe("TERMINAL_REQUIRED");
  const login = box.terminal(["login"]);
  await login.expect(/section 8\.2[\s\S]*Type I UNDERSTAND/);
  await login.answer("yes");
  expect((await login.done).status).toBe(4);
  expect((await box.run("search", "engineer")).json.error.code).toBe("CONSENT_REQUIRED");
});
