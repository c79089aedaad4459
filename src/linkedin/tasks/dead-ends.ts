import type { Seen } from "../../agent/task.ts";
import { AppError } from "../../errors.ts";
import { howToAddModel } from "../../settings/config.ts";
import { foreignLanguage } from "../vocabulary/index.ts";

/** The recipe has met a page without the control that it needs. */
export function unknownControl(what: string, { page }: Seen): AppError {
  const language = foreignLanguage(page.language);
  const hint = `A model can find it. ${howToAddModel()}`;
  if (!language) return new AppError("NO_PLAN", `The page has no ${what} that the built-in plan knows.`, hint);
  return new AppError(
    "NO_PLAN",
    `The account's language is ${language}, in which the built-in plan does not know the ${what}.`,
    `${hint} Or set LinkedIn's language to English.`,
  );
}

/** For a control that must be known by its words, because a wrong guess would do something else. */
export function unreadControl(what: string, { page }: Pick<Seen, "page">): AppError {
  const language = foreignLanguage(page.language);
  return language
    ? new AppError(
        "NO_PLAN",
        `The account's language is ${language}, in which this version does not know the ${what}.`,
        "Do it by hand, or set LinkedIn's language to English.",
      )
    : new AppError("LINKEDIN_CHANGED", `The page has no ${what} that this version knows.`, "Do it by hand.");
}
