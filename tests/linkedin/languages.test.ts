import { expect, test } from "vitest";
import { PageAgent } from "../../src/agent/page-agent.ts";
import { createPlanner } from "../../src/agent/planner.ts";
import { readAccount } from "../../src/linkedin/reads/profile.ts";
import { connectTask } from "../../src/linkedin/tasks/connect.ts";
import { profileUrl } from "../../src/linkedin/urls.ts";
import { sandbox } from "../support/fixtures.ts";
import { SILENT, withViewer } from "../support/in-process.ts";

test("in each language of the vocabulary the recipe finds Connect under More, and knows Pending", async () => {
  const box = await sandbox({ layout: "classic" });
  const commits = await withViewer(box, async (viewer) => {
    const options = {
      account: await readAccount(viewer),
      planner: createPlanner("recipe", undefined, SILENT),
    };
    const found: Record<string, string[]> = {};
    for (const language of ["de", "fr", "es", "pt", "zh"] as const) {
      box.site.set({ language });
      found[language] = [];
      for (const slug of ["cleo-marsh", "farid-haddad"]) {
        const result = await new PageAgent(viewer).prepare(connectTask(profileUrl(slug), undefined), options);
        found[language].push(result.kind === "done" ? "done" : result.writes.commit.control.name);
      }
    }
    return found;
  });
  expect(commits).toEqual({
    de: ["Ohne Notiz senden", "done"],
    fr: ["Envoyer sans note", "done"],
    es: ["Enviar sin nota", "done"],
    pt: ["Enviar sem nota", "done"],
    zh: ["发送时不添加备注", "done"],
  });
  expect(box.ledger()).toEqual([]);
});
