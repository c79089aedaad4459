import type { Sandbox } from "../../support/sandbox.ts";

export const LONG = 240_000;
export const kinds = (box: Sandbox) => box.ledger().map(({ kind }) => kind);
