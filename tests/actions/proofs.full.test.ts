import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { IMPATIENT, sandbox } from "../support/fixtures.ts";
import { sandboxOfRoutes } from "../support/pages/own-pages.ts";

const JOB = "4100000001";

/** A job whose form is submitted by its Next, after which the page runs `afterwards`. */
async function jobSubmittedByNext(afterwards: string, site = { showsIt: true }) {
  let sent = 0;
  const box = await sandboxOfRoutes({
    "/submit": () => String(++sent),
    [`/jobs/view/${JOB}/`]: () => `<title>Analyst | Widgets | LinkedIn</title>
      <main><section><a href="/company/widgets/">Widgets</a><h1>Analyst</h1><p>Widgets · Lisbon · 2 days ago</p>
      ${sent > 0 && site.showsIt ? "<p>Applied 1 minute ago</p>" : '<button id=start onclick="show()">Easy Apply</button>'}
      <button>Save</button></section></main><div id=outlet></div><script>
      function show() {
        outlet.innerHTML = '<div role=dialog aria-label="Apply to Widgets"><form><h3>Contact</h3><label>City<input value=Lisbon></label><button id=on type=button>Next</button></form></div>';
        on.onclick = () => fetch("/submit", { method: "POST" }).then(() => { outlet.remove(); ${afterwards} });
      }</script>`,
  });
  const stateNow = async () => (await box.run("applications", "list")).json.applications[0].state;
  return { box, stateNow, ...(await box.send("jobs", "apply", JOB)) };
}

/** A site that stores an invitation, and then offers Premium as if it had refused. */
async function upsellAfterStoring(afterwards: () => Promise<boolean>) {
  const sent: string[] = [];
  const profile = (control: string) => `<title>Mira Okafor | LinkedIn</title><main>
    <section componentkey="com.linkedin.sdui.profile.card.refACoAA${"m".repeat(34)}Topcard"><h2>Mira Okafor</h2><p>Analyst</p>
    ${control}<button>More</button></section></main>`;
  const box = await sandboxOfRoutes({
    "/in/mira-okafor/": async () => {
      if (sent.length === 0) return profile('<button aria-label="Invite Mira Okafor to connect">Connect</button>');
      return (await afterwards()) ? profile("<button>Pending</button>") : "<main>Something went wrong</main>";
    },
    "/preload/custom-invite/": () => `<div role=dialog id=box><h2>Add a note to your invitation</h2>
      <textarea id=note aria-label=Note></textarea><button onclick="send()">Send</button></div><script>
      const send = () => fetch("/invite", { method: "POST", body: note.value }).then(() => {
        box.innerHTML = '<h2>Send unlimited personalized invites with Premium</h2><a href="/premium/products/">Try Premium</a>';
      });</script>`,
    "/invite": (body) => String(sent.push(body)),
  });
  return { sent, ...(await box.send("connect", "mira-okafor", "--note", "Hello")) };
}

test("an offer that follows a stored invitation is no refusal, however slowly the profile loads", async () => {
  const { sent, json } = await upsellAfterStoring(() => sleep(2500, true));
  expect([sent, json.status]).toEqual([["Hello"], "COMPLETED"]);
});

test("a refusal that cannot be checked is an unknown outcome", async () => {
  const { sent, json } = await upsellAfterStoring(async () => false);
  expect([sent, json.status]).toEqual([["Hello"], "OUTCOME_UNKNOWN"]);
  expect(json.error.message).toMatch(/^It may or may not have been sent.*Premium/);
  expect(json.error.message).not.toContain("Nothing was sent");
});

test("an edit that only adds a blank line is proved by the form, since the profile looks the same", async () => {
  const box = await sandbox({ ownAbout: "A\nB", dropWrites: true }, IMPATIENT);
  const dropped = (await box.send("edit-profile", "--about", "A\n\nB")).json;
  expect(dropped.status).toBe("OUTCOME_UNKNOWN");
  expect((await box.run("actions", "check", dropped.actionId)).json.status).toBe("OUTCOME_UNKNOWN");
  await box.send("actions", "resolve", dropped.actionId, "failed");
  box.site.set({ dropWrites: false });
  box.env.EVIDENCE_TIMEOUT_MS = undefined;
  expect((await box.send("edit-profile", "--about", "A\n\nB")).json.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([{ kind: "profile", to: "about", text: "A\n\nB" }]);
});

test("a fill that did submit is settled as submitted", async () => {
  const site = { showsIt: false };
  const { box, json, stateNow } = await jobSubmittedByNext('start.outerHTML = "<p>Applied 1 minute ago</p>";', site);
  expect(json.status).toBe("OUTCOME_UNKNOWN");
  site.showsIt = true;
  const { stdout } = await box.start(["actions", "check", json.actionId]).done;
  expect(stdout).toContain("Application submitted");
  expect(await stateNow()).toBe("SUBMITTED");
});

test("an application that is prepared again takes the place of the one that waits", async () => {
  const box = await sandbox();
  const first = (await box.run("jobs", "apply", "4000000001")).json.actionId;
  await box.run("jobs", "apply", "4000000001", "--follow");
  const again = (await box.run("actions", "prepare", first)).json.actionId;
  const { actions } = (await box.run("actions", "list")).json;
  expect(actions.filter(({ status }) => status === "PENDING")).toMatchObject([{ actionId: again }]);
});

test("a form that goes away as it is filled is looked for afresh, and found to be submitted", async () => {
  const { box, json, stateNow } = await jobSubmittedByNext("");
  expect(json).toMatchObject({ status: "COMPLETED", warnings: [expect.stringContaining("submitted the form")] });
  expect(await stateNow()).toBe("SUBMITTED");
  expect((await box.run("status")).json.allowance.hour.used).toBe(1);
});
