import { executeAction } from "../actions/execute.ts";
import type { App } from "../app.ts";
import { AppError } from "../errors.ts";
import { type ActionView, TOOL_OF, viewOfResult } from "./action-view.ts";

/** All that an EXECUTE tool can do, and the server's only way to a write. */
export class ExecutePorts {
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  /** Runs an action that the user has confirmed, if it is of this tool's kind. */
  async execute(tool: string, id: string): Promise<ActionView> {
    const { id: wholeId, intent } = await this.#app.book.find(id);
    if (TOOL_OF[intent.verb] === tool) return viewOfResult(await executeAction(this.#app, wholeId));
    throw new AppError(
      "INVALID_INPUT",
      `Action ${wholeId} is of another kind: ${intent.verb}. Nothing was sent.`,
      `Its tool is linkedin_${TOOL_OF[intent.verb]}.`,
    );
  }
}
