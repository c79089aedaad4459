import type { Action } from "../actions/action.ts";
import type { ActionJson, ActionSummary } from "../actions/result.ts";
import { LISTED_STATUSES } from "../actions/statuses.ts";
import type { Layout } from "../display/layout.ts";
import { AppError } from "../errors.ts";
import { localMinute, localTime } from "../system/local-time.ts";
import { forTerminal, say, step } from "../text/advice.ts";
import { counted } from "../text/phrases.ts";
import { operation } from "./operation.ts";
import { actionId } from "./params.ts";

const actionJson = async (action: Action): Promise<ActionJson> =>
  (await import("../actions/result.ts")).actionJson(action);

function actionTable(actions: ActionSummary[], layout: Layout): string {
  return layout.table(
    [{ whole: "Id" }, { whole: "Status" }, { whole: "Kind" }, { whole: "Prepared" }, "For"],
    actions.map((row) => [row.actionId, row.status, row.kind, localMinute(row.createdAt), row.subject.name]),
  );
}

export const ACCOUNT = {
  getAccount: operation({
    effect: "read",
    command: { name: "whoami", summary: "show which account is signed in", example: "--json" },
    params: {},
    async run({ read, practiceOrigin }) {
      const { readAccount } = await import("../linkedin/profile/read-profile.ts");
      return { ...(await read("recipe", ({ viewer }) => readAccount(viewer))), practiceOrigin };
    },
    json: ({ name, url }) => ({ signedIn: true, account: { name, url } }),
    text: ({ name, url, practiceOrigin }, layout) =>
      layout.sentence(`Signed in as ${name} (${url})${practiceOrigin ? ", on the practice site" : ""}.`),
    tool: {
      name: "auth_status",
      description:
        "Says whether the user is signed in, and as whom. Only the user can sign in, and `nextStep` says how.",
      output: ({ flag, party, string }) => ({ signedIn: flag, account: party, nextStep: string }),
      onError: ({ code }) =>
        code === "LOGIN_REQUIRED" || code === "CONSENT_REQUIRED"
          ? {
              signedIn: false,
              nextStep: say`The user can sign in with ${step("login")}.`,
            }
          : undefined,
    },
  }),
};

export const ACTIONS = {
  getStatus: operation({
    effect: "lookup",
    command: { name: "status", summary: "what waits, what is unknown, the allowance left, any pause" },
    params: {},
    async run({ book, holds, loads, settings, practiceOrigin }) {
      const { allowances } = await import("../actions/limits.ts");
      const { readAllowances } = await import("../linkedin/session/read-caps.ts");
      const { actionSummary } = await import("../actions/result.ts");
      const [{ actions }, { pause, invitationsHeldUntil }] = await Promise.all([book.read(), holds()]);
      const having = (...statuses: Action["status"][]): ActionSummary[] =>
        actions.filter(({ status }) => statuses.includes(status)).map(actionSummary);
      return {
        waiting: having("PENDING", "CONFIRMED"),
        unknown: having("OUTCOME_UNKNOWN"),
        executing: having("EXECUTING"),
        caps: [...allowances(actions, settings), ...readAllowances(await loads(), settings)],
        pause,
        invitationsHeldUntil,
        practiceOrigin,
      };
    },
    json: ({ waiting, unknown, executing, caps, pause, invitationsHeldUntil }) => ({
      waiting,
      unknown,
      executing,
      paused: pause !== undefined,
      pause,
      invitationsHeldUntil,
      allowance: Object.fromEntries(caps.map(({ name, limit, used, left }) => [name, { limit, used, left }])),
    }),
    text({ waiting, unknown, executing, caps, pause, invitationsHeldUntil, practiceOrigin }, layout) {
      const unsettled = [...unknown, ...executing, ...waiting];
      const approved = waiting.filter(({ status }) => status === "CONFIRMED").length;
      const waits = [
        ...(waiting.length > approved ? [`${waiting.length - approved} to confirm; see \`linkedin confirm\``] : []),
        ...(approved > 0 ? [`${approved} approved; see \`linkedin actions execute <id>\``] : []),
      ];
      const facts = layout.fields(
        [
          ["Site", practiceOrigin && `the practice site at ${practiceOrigin}`],
          ["Paused", pause && `since ${localTime(pause.since)}: ${pause.reason} Lift it with \`linkedin resume\`.`],
          [
            "Held",
            invitationsHeldUntil && `invitations, by the site's weekly limit, until ${localTime(invitationsHeldUntil)}`,
          ],
          ["Waiting", waits.length > 0 ? waits : "nothing"],
          ["Unknown", unknown.length > 0 ? `${unknown.length}; see \`linkedin actions check <id>\`` : "nothing"],
          ["Allowance", caps.map(({ left, what }) => `${left} left of ${what}`)],
        ],
        11,
      );
      return unsettled.length > 0 ? `${facts}\n\n${actionTable(unsettled, layout)}` : facts;
    },
    tool: {
      name: "get_status",
      description:
        "Says which writes wait for the user or have an unknown outcome, how much of each limit is left, and whether the site has said stop.",
      output: ({ action, flag, object }) => ({
        waiting: action.array(),
        unknown: action.array(),
        executing: action.array(),
        paused: flag,
        allowance: object({}),
      }),
    },
  }),

  listActions: operation({
    effect: "lookup",
    command: { name: "actions list", summary: "list the actions, newest first", example: "--status pending" },
    params: {
      status: {
        type: "choice",
        usage: "--status <status>",
        help: "only those with this status",
        values: LISTED_STATUSES,
      },
    },
    async run({ book }, { status }) {
      const { actionSummary } = await import("../actions/result.ts");
      const all = (await book.read()).actions.map(actionSummary);
      return { actions: all.filter((action) => (status ?? action.status) === action.status).reverse() };
    },
    text: ({ actions }, layout) => (actions.length > 0 ? actionTable(actions, layout) : "There are no actions."),
    tool: {
      name: "list_actions",
      description: "Lists the prepared and past writes, the newest first.",
      longList: "actions",
      output: ({ action }) => ({ actions: action.array() }),
    },
  }),

  getAction: operation({
    effect: "lookup",
    command: { name: "actions show", summary: "show one action in full", example: "3f9c" },
    params: { actionId },
    async run({ book }, input) {
      const { action: stored, actions } = await book.lookUp(input.actionId);
      const action = (await import("../actions/mending/other-writes.ts")).withOtherWrites(actions, stored);
      return { action, result: (await import("../actions/result.ts")).storedResult(action, actions) };
    },
    json: ({ action }) => actionJson(action),
    async text({ action, result }, layout) {
      const { id, intent, createdAt, warnings } = action;
      const { outcomeOf, sentenceOf } = await import("../actions/outcome.ts");
      const outcome = outcomeOf(result);
      const status = (await import("../actions/result.ts")).listedStatus(action);
      const { expiresAt } = await actionJson(action);
      const facts = layout.fields(
        [
          ["Action", `${id}, ${intent.verb}`],
          ["Status", status],
          ["Outcome", sentenceOf(outcome)],
          ["Warning", warnings],
          ["Next", forTerminal(outcome.advice) || undefined],
          ["Prepared", localTime(createdAt)],
          ["Expires", expiresAt && localTime(expiresAt)],
        ],
        9,
      );
      return `${facts}\n${(await import("../display/preview.ts")).preview(action, layout, "all")}`;
    },
    tool: {
      name: "get_action",
      description: "Shows one prepared write, and whether the user has confirmed it.",
      output: ({ write }) => write,
      result: ({ action, result }, mcp) => mcp.view(action, result),
    },
  }),

  cancelAction: operation({
    effect: "local",
    command: { name: "actions cancel", summary: "cancel an action that has not run", example: "3f9c" },
    params: { actionId },
    run: async ({ cancel }, input) => ({ action: await cancel(input.actionId) }),
    json: ({ action }) => actionJson(action),
    text: ({ action }) => `Action ${action.id} is ${action.status}.`,
    tool: {
      name: "cancel_action",
      description: "Cancels a prepared write that has not run.",
      annotations: { destructiveHint: true, idempotentHint: true },
      output: ({ write }) => write,
      result: ({ action }, mcp) => mcp.view(action),
    },
  }),

  getAudit: operation({
    effect: "lookup",
    command: { name: "actions audit", summary: "show an action's history, and verify the audit log", example: "3f9c" },
    params: { actionId: { usage: "[id]", help: `${actionId.help}; without one, all` } },
    async run({ book }, input) {
      const id = input.actionId === undefined ? undefined : (await book.find(input.actionId)).id;
      const { entries, notStored, lines, firstBadLine, path } = await book.audit(id);
      const valid = firstBadLine === undefined;
      const error = new AppError(
        "STORE_DAMAGED",
        `The audit log breaks at line ${firstBadLine} of ${path}: that line is altered or missing.`,
        "Trust the lines before it. Restore the file from a backup if you have one.",
      );
      return { entries, notStored, chain: { valid, lines, firstBadLine }, error: valid ? undefined : error };
    },
    text({ entries, notStored, chain }, layout) {
      const rows = [...entries, ...notStored.map((entry) => ({ ...entry, code: "never stored" }))]
        .sort((a, b) => a.seq - b.seq)
        .map(({ seq, at, actionId, event, code, approvedBy }) => {
          const remark = event === "MARKED" && !code ? "about to send" : (code ?? (approvedBy && `by ${approvedBy}`));
          return [String(seq), localMinute(at), actionId, remark ? `${event} (${remark})` : event];
        });
      return [
        ...(rows.length > 0
          ? [layout.table([{ whole: "Line" }, { whole: "Time" }, { whole: "Action" }, "Event"], rows)]
          : []),
        ...(chain.valid
          ? [`${layout.colours.green("✓")} The audit log is intact (${counted(chain.lines, "line")}).`]
          : []),
      ].join("\n");
    },
  }),
};
