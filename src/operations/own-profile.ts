import { AppError } from "../errors.ts";
import { say, step } from "../text/advice.ts";
import { replaces, write } from "./operation.ts";

export const OWN_PROFILE = {
  prepareProfileUpdate: write({
    command: {
      name: "edit-profile",
      summary: "change your headline or your About",
      example: '--headline "Product manager, open to work"',
    },
    params: {
      headline: { usage: "--headline <text>", help: "at most 220 characters" },
      about: {
        usage: "--about <text>",
        help: "at most 2,600 characters",
        fromFile: { flag: "--about-file", noun: "About" },
      },
      undo: { type: "flag", usage: "--undo", help: "put back the text from before the last edit", commandOnly: true },
      replaces,
    },
    async run({ book, intent, caller }, { headline, about, undo }) {
      if ([headline, about, undo].filter((given) => given !== undefined).length !== 1) {
        const choices =
          caller === "command" ? "one of --headline, --about, --about-file and --undo" : "either headline or about";
        throw new AppError("INVALID_INPUT", "An edit changes one field.", `Give ${choices}.`);
      }
      if (!undo) return intent(headline === undefined ? "about" : "headline", "me", headline ?? about);
      const last = (await book.read()).actions.findLast(
        ({ status, intent: { verb } }) => status === "COMPLETED" && (verb === "headline" || verb === "about"),
      );
      if (!last)
        throw new AppError("NOT_FOUND", "No edit has been made with this tool.", say`See ${step("actions list")}.`);
      const previous = last.plan.premise?.previous;
      if (previous?.trim() && !last.redacted) return intent(last.intent.verb, "me", previous);
      const cause = last.redacted ? "A person was erased from the old text" : "The field was empty before";
      throw new AppError("WRONG_STATE", `${cause}, so it is not put back.`, "Change it on the site.");
    },
    afterwards: "To put the old text back: linkedin edit-profile --undo",
    tool: {
      name: "prepare_profile_update",
      description:
        "Prepares a new headline or a new About for the user's own profile, one at a time, for the user to confirm.",
    },
    executeTools: { headline: "update_profile", about: "update_profile" },
  }),
};
