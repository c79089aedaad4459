import type { Sandbox } from "../../support/sandbox.ts";

export const REFUSED = { status: 7, json: { error: { code: "LIMIT_REACHED" } } };

export const allowanceOf = async (box: Sandbox) => (await box.run("status")).json.allowance;
