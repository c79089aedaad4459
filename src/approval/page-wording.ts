import { type Advice, sentencesOf } from "../text/advice.ts";

// Advice in the approval page's words. Its reader may have no terminal, so it names no command.

const CHECK = "Look on LinkedIn to see whether it arrived, and ask your assistant to check it again.";

/** What takes the place of a sentence that names one of these steps. A sentence with any other is left out. */
const IN_PLACE_OF: Record<string, string> = {
  "actions check": CHECK,
  "actions resolve": CHECK,
  "actions execute": "Ask your assistant to go on before the approval expires.",
  "actions prepare": "If you still want it, ask for it again.",
  "answers set": "Give your assistant the answers, and ask for it again.",
  confirm: "To go ahead, ask your assistant to show it to you again.",
  connect: "Messages go to connections only, so ask for an invitation first.",
  "invitations accept": "You can ask your assistant to accept their invitation.",
  login: "Ask your assistant to open the window in which you sign in.",
  resume: "The hold stays until it is lifted. Your assistant can tell you how.",
  thread: "Read the conversation again, and ask for a new reply.",
};

export function forPage(advice: Advice): string {
  const worded = sentencesOf(advice).flatMap(({ parts }) => {
    if (parts.every((part) => typeof part === "string")) return parts.join("");
    return parts.flatMap((part) =>
      typeof part === "object" && "operation" in part ? (IN_PLACE_OF[part.operation] ?? []) : [],
    );
  });
  return [...new Set(worded)].join(" ");
}
