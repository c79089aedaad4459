import type { Sandbox } from "../../support/sandbox.ts";

export const application = async (box: Sandbox, job: string) =>
  (await box.run("applications", "show", job)).json.application;
