// The baseline of a confirmed message: a browser that sends it on the practice site, and reloads to see it there.
import { chromium } from "playwright";

const [executablePath, profile, url, text] = process.argv.slice(2);
const context = await chromium.launchPersistentContext(profile, { executablePath });
const [page] = context.pages();
const openChat = () =>
  page.getByRole("main").getByText("Message", { exact: true }).filter({ visible: true }).first().click();
await page.goto(url);
await openChat();
await page.locator("form.composer .editor").fill(text);
await Promise.all([
  page.waitForResponse((response) => response.request().method() === "POST"),
  page.getByRole("button", { name: "Send", exact: true }).click(),
]);
await page.reload();
await openChat();
await page.locator(".event").getByText(text, { exact: true }).waitFor();
await context.close();
