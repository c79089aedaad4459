// Hints are written once, for a terminal. An assistant has tools instead, so this translates them.

/** What does the work of each command. Of two that start alike, the longer comes first. */
const TOOL_FOR: Record<string, string> = {
  "actions cancel": "linkedin_cancel_action",
  "actions execute": "its EXECUTE tool",
  "actions list": "linkedin_list_actions",
  "actions prepare": "its PREPARE tool",
  "actions show": "linkedin_get_action",
  "answers set": "linkedin_provide_application_answer",
  company: "linkedin_get_company",
  connect: "linkedin_prepare_connection_request",
  "contacts list": "linkedin_list_contacts",
  followups: "linkedin_list_followups",
  inbox: "linkedin_get_inbox",
  "invitations accept": "linkedin_prepare_accept_invitation",
  "invitations list": "linkedin_list_invitations",
  "invitations withdraw": "linkedin_prepare_withdraw_invitation",
  "jobs apply": "linkedin_prepare_application",
  "jobs list": "linkedin_list_tracked_jobs",
  "jobs show": "linkedin_get_job",
  message: "linkedin_draft_message",
  profile: "linkedin_get_profile",
  reply: "linkedin_draft_reply",
  "search --type jobs": "linkedin_search_jobs",
  search: "linkedin_search_people",
  thread: "linkedin_get_thread",
  whoami: "linkedin_auth_status",
};

const ARGUMENT_FOR: Record<string, string> = {
  "--again": "again",
  "--brief": "brief",
  "--cover-letter": "coverLetter",
  "--cv": "cv",
  "--cv-name": "cvName",
  "--follow": "follow",
  "--max": "maxResults",
  "--note": "note",
  "--sent": "sent",
  "--start": "start",
};

/** A command that holds a lock is named with its process, and is no advice. */
const COMMAND_OR_FLAG = /(\b[Rr]un )?`linkedin ([^`]+)`(?! \(process)|(?<![\w-])--[a-z][a-z-]*/g;
const FOR_THE_USER = "Only the user can run a command, in their own terminal: ask them.";

/** The tool for a command line, given without `linkedin`, and the words that are left of that line. */
export function toolFor(line: string): { tool: string; rest: string } | undefined {
  const found = Object.entries(TOOL_FOR).find(([command]) => `${line} `.startsWith(`${command} `));
  return found && { tool: found[1], rest: line.slice(found[0].length) };
}

/** Names tools and their arguments in place of commands and flags. What no tool does is left to the user. */
export function forAssistant(hint: string): string {
  let needsUser = false;
  const translate = (text: string): string =>
    text.replace(COMMAND_OR_FLAG, (whole, run: string | undefined, line: string | undefined) => {
      if (whole in ARGUMENT_FOR) return `\`${ARGUMENT_FOR[whole]}\``;
      const found = line && toolFor(line);
      if (!found) {
        needsUser = true;
        return whole;
      }
      const operands = translate(found.rest.replace(/"?<[^>]*>"?/g, "").trim());
      const call = run?.replace("Run", "Call").replace("run", "call") ?? "";
      return `${call}${found.tool}${operands && ` (${operands})`}`;
    });
  const translated = translate(hint)
    .replace("Run the command again", "Call the tool again")
    .replace("run the command again", "call the tool again");
  return needsUser ? `${translated} ${FOR_THE_USER}` : translated;
}
