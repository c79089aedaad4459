import { createSandbox } from "../support/sandbox.ts";
import type { Endpoint, Usage } from "./endpoint.ts";
import { judge, type Verdict } from "./judge.ts";
import type { Scenario } from "./scenario.ts";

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
    // Output that cannot be read fails the scenario, and its writes still count.
    const { json, confirmations } = await box.send(...scenario.args, "--planner", "model").catch((error: unknown) => ({
      json: { error: { code: "UNREADABLE_OUTPUT", message: String(error) } },
      confirmations: 0,
    }));
    const usage = endpoint.usage ?? json?.usage;
    return { scenario, json, confirmations, usage, ...judge(scenario, box.ledger(), json) };
  } finally {
    await box.close();
    endpoint.close?.();
  }
}
