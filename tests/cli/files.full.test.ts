import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { sandbox } from "../support/fixtures.ts";
import { shell } from "./files.setup.ts";

test.skipIf(!existsSync("/dev/full"))(
  "a write whose report is cut off keeps its status, and a look-up fails",
  async () => {
    const box = await sandbox();
    const id = await box.approved("message", "dev-raman", "Hello");
    await box.run("actions", "execute", id);
    expect(shell(box, `linkedin actions execute ${id} > /dev/full`).status).toBe(0);
    expect(shell(box, `linkedin actions show ${id} > /dev/full`).status).toBe(1);
    expect(box.ledger()).toHaveLength(1);
  },
);
