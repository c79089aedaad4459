import { scriptModel } from "../support/fixtures.ts";
import type { Sandbox } from "../support/sandbox.ts";

export const urlOf = (slug: string) => `https://www.linkedin.com/in/${slug}/`;
export const jobUrl = (number: number) => `https://www.linkedin.com/jobs/view/${4_000_000_000 + number}/`;

export const call = (tool: string, input: object = {}) => ({ type: "call", tool, input });
export const open = (url: string) => ({ type: "navigate", url });
export const click = (name: string, role = "button") => ({ type: "click", role, name });
export const answer = (text = "Done.", more: object = {}) =>
  JSON.stringify({ status: "completed", answer: text, ...more });

/** A model that takes these steps, each list in one reply, and then answers. `told` gives what it heard of each step. */
export async function modelTaking(box: Sandbox, replies: object[][], last = answer()) {
  const model = await scriptModel(box, ...replies.map((actions) => ({ actions })), last);
  const told = (): string[] =>
    JSON.parse(model.bodies.at(-1)!)
      .messages.flatMap(({ content }: { content: string }) => [
        ...content.matchAll(/<result [^>]*>\n(.*?)\n<\/result>/gs),
      ])
      .map(([, text]: string[]) => text);
  return { ...model, told };
}

/** So that the scripted replies are not taken for plans. */
export const goal = (text: string, ...flags: string[]) => ["agent", "run", text, "--planner", "recipe", ...flags];

export const pathsAskedOf = ({ site }: Sandbox) => site.requests.map(({ path }) => path);
