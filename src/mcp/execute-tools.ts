import { TASK_KINDS, verbSchema } from "../linkedin/tasks/index.ts";
import { TOOL_OF } from "./action-view.ts";
import * as given from "./arguments.ts";
import type { ExecutePorts } from "./execute-ports.ts";
import * as out from "./outputs.ts";
import { toolsOver } from "./tool.ts";

const tool = toolsOver<ExecutePorts>();
const nouns = new Map(verbSchema.options.map((verb) => [TOOL_OF[verb], TASK_KINDS[verb].noun]));

/** One for each kind of write, so that a client can allow them one by one. */
export const EXECUTE_TOOLS = [...nouns].map(([name, noun]) =>
  tool({
    name,
    description: `Carries out the ${noun} that the user has confirmed with \`linkedin confirm <id> --later\`, once. It refuses any other.`,
    input: { actionId: given.actionId },
    output: out.write,
    run: (ports, { actionId }) => ports.execute(name, actionId),
  }),
);
