import { locateBrowser } from "../../src/browser/locate.ts";

export async function setup() {
  process.env.BROWSER_PATH = await locateBrowser({ BROWSER_PATH: process.env.BROWSER_PATH });
}
