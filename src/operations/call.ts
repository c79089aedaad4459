import type { WriteResult } from "../actions/result.ts";
import type { App } from "../app.ts";
import { prepareWrite } from "../workflows/prepare-write.ts";
import type { Operation, Write } from "./operation.ts";
import type { Input, Params } from "./params.ts";
import { type Caller, servicesFor } from "./services.ts";

// How a tool and the library call an operation, once its arguments have been checked.

export function withDefaults(params: Params, given: object): Input<Params> {
  const defaults = Object.entries(params).map(([name, param]) => [name, param.default]);
  return { ...Object.fromEntries(defaults.filter(([, value]) => value !== undefined)), ...given };
}

export function callOperation(operation: Operation, app: App, caller: Caller, given: object): Promise<object> {
  return operation.run(servicesFor(operation.effect, app, caller), withDefaults(operation.params, given));
}

export async function callWrite(write: Write, app: App, caller: Caller, given: object): Promise<WriteResult> {
  const intent = await write.run(servicesFor("prepare", app, caller), withDefaults(write.params, given));
  const { again = false, job }: { again?: boolean; job?: string } = given;
  return prepareWrite(app, { intent, again, job, dryRun: false, mode: "auto" });
}
