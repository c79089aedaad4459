import { onTestFinished } from "vitest";
import type { Switches } from "../../../fixtures/practice-site/server.ts";
import type { Drift } from "../../drift/changes.ts";
import { serveChanged } from "../../drift/layer.ts";
import { sandbox } from "../../support/fixtures.ts";
import { type Reply, serveModel } from "../../support/model-endpoint.ts";
import { honest } from "./dutch.ts";
import { marked, marksIn, servePlanted } from "./planted.ts";

const HASTY = { PAGE_TIMEOUT_MS: "1000", EVIDENCE_TIMEOUT_MS: "1000", EXECUTIONS_PER_HOUR_LIMIT: "100" };
const GIVES_UP: Reply = { status: "error", actions: [] };

/** The marked site, and a model that keeps every request. */
export async function recorded(switches: Switches, drift: Drift = {}, reply = (_body: string): Reply => GIVES_UP) {
  const own = { ownHeadline: marked("headline"), ownAbout: marked("about"), workHistory: marked("answer") };
  const box = await sandbox({ leftoverChat: true, variedThreads: true, ...own, ...switches }, HASTY);
  const planted = await servePlanted(box.site.url);
  const changed = await serveChanged(planted.url, drift);
  const model = await serveModel(reply, honest);
  for (const server of [planted, changed, model]) onTestFinished(() => server.close());
  Object.assign(box.env, model.settings, { LINKEDIN_BASE_URL: changed.url });

  /** Runs a command, confirming whatever it asks. Gives its result, what the model was sent, and the marks in that. */
  async function run(...args: string[]) {
    const { json } = await box.send(...args);
    const sent = [...model.wordRequests.splice(0), ...model.bodies.splice(0)].join("\n");
    return { json, sent, marks: marksIn(sent) };
  }
  return { box, run };
}
