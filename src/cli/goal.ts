import { pursueGoal } from "../actions/goal.ts";
import type { Invocation } from "./invocation.ts";
import type { WriteOptions } from "./options.ts";
import type { Report } from "./report.ts";
import { runWrite } from "./write.ts";

export async function run(invocation: Invocation, goal: string, options: WriteOptions): Promise<Report> {
  const app = await invocation.openApp();
  const found = await pursueGoal(app, goal);
  if ("intent" in found) return runWrite(app, invocation, found.intent, options);
  return {
    json: { ...found, usage: app.usage },
    text: (layout) =>
      [
        ...layout.paragraphs(found.answer),
        ...found.links.flatMap(({ url, text }) => [
          `- ${layout.wrap(text, 2).join("\n  ")}`,
          `  ${layout.colours.dim(url)}`,
        ]),
        layout.colours.dim("The answer is in the model's words. The links are from the pages. Nothing was sent."),
      ].join("\n"),
  };
}
