import type { Sandbox } from "../../support/sandbox.ts";

export const offline = async (box: Sandbox, id: string) => (await box.run("jobs", "show", id, "--offline")).json.job;
