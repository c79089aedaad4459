import { click, plan, TYPE } from "../support/model-endpoint.ts";

export const INVITE = ["connect", "ana-ribeiro", "--note", "A private note"];
export const USUAL = plan(click("Connect"), click("Add a note"), TYPE, click("Send invitation"));
export const INVITED = [{ kind: "invitation", to: "ana-ribeiro", text: "A private note" }];
