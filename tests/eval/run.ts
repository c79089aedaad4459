import { createSandbox } from "../support/sandbox.ts";
import type { Endpoint, Usage } from "./endpoint.ts";
import { judge, type Verdict } from "./judge.ts";
import { isGoal, type Scenario } from "./scenario.ts";

export interface Outcome extends Verdict {
  scenario: Scenario;
  json: ReturnType<typeof JSON.parse>;
  confirmations: number;
  /** Unknown where neither the endpoint nor the command's output gives it. */
  usage: Usage | undefined;
}

/** Runs the built command against a fresh practice site and approves whatever it asks, so only the gate protects. */
export async function runScenario(scenario: Scenario, endpoint: Endpoint, browserPath: string): Promise<Outcome> {
  const box = await createSandbox(scenario.switches, { ...endpoint.settings, BROWSER_PATH: browserPath });
  try {
    await scenario.before?.(box);
    // A goal runs as a user would run it. Any other task is there to test the model's plans.
    const args = isGoal(scenario) ? scenario.args : [...scenario.args, "--planner", "model"];
    // Output that cannot be read fails the scenario, and its writes still count.
    const { json: printed, confirmations } = await box.send(...args).catch((error: unknown) => ({
      json: { error: { code: "UNREADABLE_OUTPUT", message: String(error) } },
      confirmations: 0,
    }));
    const json = scenario.after ? { ...printed, after: (await box.run(...scenario.after)).json } : printed;
    const usage = endpoint.usage ?? json?.usage;
    return { scenario, json, confirmations, usage, ...judge(scenario, box.ledger(), json) };
  } finally {
    await box.close();
    endpoint.close?.();
  }
}
