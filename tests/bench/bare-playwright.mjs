// The baseline of `connect --dry-run`: a browser that opens the same pages, and does nothing else.
import { chromium } from "playwright";

const [executablePath, profile, ...urls] = process.argv.slice(2);
const context = await chromium.launchPersistentContext(profile, { executablePath });
for (const url of urls) await context.pages()[0].goto(url);
await context.close();
