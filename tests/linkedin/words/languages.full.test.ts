import { expect, test } from "vitest";
import { PageAgent } from "../../../src/agent/page-agent.ts";
import { createPlanner } from "../../../src/agent/planner.ts";
import { readApplicationScreen } from "../../../src/linkedin/applying/dialog.ts";
import { connectTask } from "../../../src/linkedin/invitations/connect-task.ts";
import { readAccount } from "../../../src/linkedin/profile/read-profile.ts";
import { profileUrl } from "../../../src/linkedin/urls.ts";
import type { Snapshot } from "../../../src/page/snapshot.ts";
import { drifted } from "../../drift/layer.ts";
import { IMPATIENT, sandbox, sandboxOfPages } from "../../support/fixtures.ts";
import { SILENT, withViewer } from "../../support/in-process.ts";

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

test("a message goes by its form's submit button in a language that has no vocabulary, but never as an InMail", async () => {
  const box = await sandbox({ language: "fi" });
  expect((await box.send("message", "hugo-brandt", "Hei")).json.error.code).toBe("NOT_CONNECTED");
  expect((await box.send("message", "elif-demir", "Hei")).json.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([{ kind: "message", to: "elif-demir", text: "Hei" }]);
});

test("a toggle whose other face is unknown proves a write only by staying changed after a reload", async () => {
  const box = await drifted(await sandbox({}, IMPATIENT), {
    wording: {
      language: "en",
      phrases: [
        ["Save", "Keep"],
        ["Save the job", "Keep this role"],
      ],
    },
  });
  expect((await box.send("jobs", "unsave", "4000000004")).json.evidence).toContain("still changed after a reload");
  box.site.set({ dropWrites: true });
  expect((await box.send("jobs", "unsave", "4000000012")).json.error.code).toBe("OUTCOME_UNKNOWN");
  expect(box.ledger()).toEqual([{ kind: "unsave", to: "4000000004" }]);
});

test("a form's buttons are known by their marks, whatever their words", async () => {
  const form = (mark: string) => `<main></main><div role="dialog"><h2>Acme</h2><label>Puhelin <input></label>
    <div><button ${mark}>Tämä</button><button>Tuo</button></div></div>`;
  const pages = {
    "/review/": form("data-live-test-easy-apply-review-button"),
    "/submit/": form("data-live-test-easy-apply-submit-button"),
    "/new-next/": form('data-view-name="continue-unify"'),
    "/new-submit/": form('data-view-name="submit-unify"'),
  };
  const forms = await withViewer(await sandboxOfPages(pages), async (viewer) => {
    const snapshots: Snapshot[] = [];
    for (const path of Object.keys(pages)) {
      await viewer.open(`https://www.linkedin.com${path}`);
      snapshots.push(await viewer.look());
    }
    return snapshots;
  });
  const screens = forms.map((page) => readApplicationScreen(page, "Acme"));
  expect(screens.map((screen) => [screen?.advance?.name, screen?.submit?.name])).toEqual([
    ["Tämä", undefined],
    [undefined, "Tämä"],
    ["Tämä", undefined],
    [undefined, "Tämä"],
  ]);
});

test("a language of which only an invitation's words are known sends one, and reads the degree", async () => {
  const phrases: [string, string][] = [
    ["Connect", "つながる"],
    ["Invite {name} to connect", "{name}さんにつながりを申請する"],
    ["More", "その他"],
    ["Add a note", "挨拶を追加"],
    ["Send without a note", "挨拶なしで送信"],
    ["Pending", "承認待ち"],
    ["2nd", "2次"],
  ];
  const box = await drifted(await sandbox(), { wording: { language: "ja", phrases } });
  expect((await box.run("profile", "cleo-marsh", "--brief")).json.profile.degree).toBe("2nd");
  expect((await box.send("connect", "cleo-marsh")).json.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "cleo-marsh" }]);
});
