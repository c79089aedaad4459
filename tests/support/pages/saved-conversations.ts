import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "../commands/command.ts";
import { ACCOUNT_ID } from "./own-pages.ts";

// Real captures of messaging and invitations. They are LinkedIn's markup, so they are kept outside the project.

const SAVED = resolve(ROOT, process.env.SAVED_PAGES_DIR ?? "../shared/pages", "..");
const INDEX = join(SAVED, "more-pages/writes/index.json");
export const HAS_CAPTURES = existsSync(INDEX);
export const THREAD = "/messaging/thread/2-abc/";
export const LINK = `https://www.linkedin.com${THREAD}`;
export const INES = `ACoAAINVENTED${"0".repeat(26)}`;
export const STYLES = `<style>.hidden{display:none}
  .visually-hidden,.a11y-text{position:absolute;width:1px;height:1px;overflow:hidden}</style>`;

export const expected = (id: string, name: string) => {
  const index = JSON.parse(readFileSync(INDEX, "utf8"));
  return (index.pages ?? index).find((page) => page.id === id).cases[name].expected;
};
export const has = (path: string) => existsSync(join(SAVED, path));
export const read = (path: string) => readFileSync(join(SAVED, path), "utf8");
export const saved = (id: string) =>
  read(`more-pages/writes/${id}.html`).replace(/^[\s\S]*<body>|<\/body>[\s\S]*$/g, "");
/** The whole page's second member id is the account's. */
export const messaging = () => saved("messaging-page").replaceAll(`${INES.slice(0, -1)}1`, ACCOUNT_ID);
export const groupPane = () => `<main>${saved("chat-group").replace('role="dialog"', "")}</main>`;
