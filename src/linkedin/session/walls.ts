import { AppError } from "../../errors.ts";
import { textOf } from "../../page/page-text.ts";
import {
  closest,
  controlsIn,
  find,
  findAll,
  isDialog,
  isEditor,
  type PageNode,
  type Snapshot,
} from "../../page/snapshot.ts";
import { say, step } from "../../text/advice.ts";
import { isAccountChooser, isJobDescription, isSideRail, isSignInPrompt, messageIdOf } from "../attributes.ts";
import { jobPage } from "../jobs/page.ts";
import { readTopCard } from "../profile/top-card.ts";
import { isChat } from "../reading/dialogs.ts";
import { valueOn } from "../reading/reader.ts";
import { says, type Term } from "../vocabulary/index.ts";
import { RESUME_HINT } from "./site-access.ts";

const SIGN_IN_PATH = /^\/((flagship-web\/|ssr-)?login|uas\/login|authwall|signup|checkpoint\/(lg|rm))(\/|-|$)/;
const RESTRICTION_PATH = /^\/(flagship-web\/|ssr-)?login\/login-restriction(\/|$)/;
const CHALLENGE_PATH = /^\/(checkpoint|challenge|uas\/consumer-email-challenge)(\/|$)/;
/** A wall is a small page, but for a footer that may list every language. On a full one, such words are somebody's post. */
const MAX_WALL_CONTROLS = 60;

const isFooter = ({ tag, role }: PageNode): boolean => tag === "footer" || role === "contentinfo";

export function isChallengeUrl(url: string): boolean {
  const { pathname } = new URL(url);
  return CHALLENGE_PATH.test(pathname) && !SIGN_IN_PATH.test(pathname);
}

/** Where a restricted account is led, in any language. It gets no session there. */
export function restrictionAt(url: string): AppError | undefined {
  return RESTRICTION_PATH.test(new URL(url).pathname) ? restricted() : undefined;
}

function restricted(): AppError {
  return new AppError("CHECKPOINT", "LinkedIn says that the account is restricted.", RESUME_HINT);
}

export function isRestriction(error: unknown): boolean {
  return error instanceof AppError && error.message === restricted().message;
}

/** The parts of a page in which members write: a row, a link, a job's text, a message. */
function isWrittenByMembers(node: PageNode): boolean {
  const isRow = ["listitem", "article", "link"].includes(node.role ?? "");
  return isRow || isJobDescription(node) || isSideRail(node) || (isDialog(node) && isChat(node));
}

/** A wall stands in place of the content. Beside a profile, a job, a company's facts or a conversation there is none. */
function holdsContent(page: Snapshot): boolean {
  const isContent = (node: PageNode): unknown =>
    (messageIdOf(node) || isEditor(node) || node.role === "term") && !closest(node, isDialog);
  return (
    controlsIn(page.root).filter((control) => !closest(control, isFooter)).length > MAX_WALL_CONTROLS ||
    (find(page.root, isContent) ?? readTopCard(page) ?? valueOn(jobPage, page)) !== undefined
  );
}

/** Why this is not the page that was asked for, if it is not. */
export function readWall(page: Snapshot): AppError | undefined {
  const { pathname } = new URL(page.url);
  const headed = (term: Term): boolean =>
    findAll(page.root, ({ tag }) => tag === "h1" || tag === "h2").some(
      (heading) => says(term, textOf(heading)) && !closest(heading, isWrittenByMembers),
    ) && !holdsContent(page);
  if (page.status === 999 || page.status === 429) {
    return new AppError("RATE_LIMITED", `LinkedIn is refusing requests (HTTP ${page.status}).`, [
      "Wait some hours.",
      RESUME_HINT,
    ]);
  }
  if (RESTRICTION_PATH.test(pathname) || headed("restricted")) return restricted();
  if (isChallengeUrl(page.url))
    return new AppError("CHECKPOINT", "LinkedIn is asking for a security check.", RESUME_HINT);
  const prompt = find(page.root, isSignInPrompt);
  const isPrompted = prompt && find(prompt, isDialog) && !find(page.root, ({ role }) => role === "main");
  if (SIGN_IN_PATH.test(pathname) || headed("signIn") || isPrompted || find(page.root, isAccountChooser)) {
    return new AppError("LOGIN_REQUIRED", "You are not signed in to LinkedIn.", say`Run ${step("login")}.`);
  }
  if (
    page.status === 404 ||
    page.status === 410 ||
    /^\/(404|in\/unavailable)\/?$/.test(pathname) ||
    headed("notFound")
  ) {
    return new AppError("NOT_FOUND", `LinkedIn has no such page (${page.url}).`, "Check the link in your own browser.");
  }
  if (page.status >= 400) return new AppError("NETWORK", `LinkedIn answered HTTP ${page.status}.`, "Try again later.");
  return undefined;
}
