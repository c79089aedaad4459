import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { ACCOUNT_ID, ownProfile, sandboxOfRoutes } from "../../support/pages/own-pages.ts";

const ANA = `ACoAA${"a".repeat(34)}`;

test("a mention in a message is part of its text, and says nothing of its author", async () => {
  const box = await sandboxOfRoutes({
    "/messaging/thread/2-abc/": () => `<title>Messaging | LinkedIn</title><main><div>
      <header><a href="/in/${ANA}/"><h2>Ana Ribeiro</h2></a></header>
      <ul><li><div data-event-urn=1><a href="/in/${ANA}/">Ana Ribeiro</a><p>Hi</p></div></li>
        <li><div data-event-urn=2><p>Thanks <a href="/in/${ACCOUNT_ID}/">Sam Okafor</a>!</p></div></li></ul>
      <form><div contenteditable role=textbox aria-label="Write a message…"></div><button>Send</button></form></div></main>`,
  });
  const { thread } = (await box.run("thread", "https://www.linkedin.com/messaging/thread/2-abc/")).json;
  expect(thread.messages).toMatchObject([
    { mine: false, text: "Hi" },
    { mine: false, text: "Thanks Sam Okafor!" },
  ]);
});

test("a list whose rows come late, or behind a button, is neither empty nor cut short", async () => {
  const row = (name: string) =>
    `<li><a href="/in/${name.toLowerCase()}-lee/">${name} Lee</a><p>Baker</p><button>Accept</button></li>`;
  const late = (rows: string) => `<script>setTimeout(() => (list.innerHTML = '${rows}'), 1500)</script>`;
  const box = await sandboxOfRoutes({
    "/messaging/compose/":
      () => `<main><ul id=list aria-label="Conversation List"></ul><button>Load more conversations</button></main>
      ${late("<li><h3>Ana Lee</h3><p>Hello there</p></li>")}`,
    "/mynetwork/invitation-manager/received/": () => `<main><h1>Manage invitations</h1><ul id=list></ul>
      <button onclick="list.innerHTML += rest.innerHTML; this.remove()">Load more</button></main>
      <template id=rest>${row("Ben")}</template>${late(row("Ana"))}`,
  });
  expect((await box.run("inbox")).json).toMatchObject({ conversations: [{ name: "Ana Lee" }], hasMore: true });
  expect((await box.run("invitations", "list")).json.invitations).toMatchObject([
    { name: "Ana Lee" },
    { name: "Ben Lee" },
  ]);
});

test("an edit waits for the old text, and leaves every switch alone but the one that notifies", async () => {
  const saved: { headline: string }[] = [];
  const box = await sandboxOfRoutes({
    "/headline": () => sleep(1000, "Engineer"),
    "/save": (body) => String(saved.push(JSON.parse(body))),
    "/in/sam-okafor/": () => `${ownProfile(saved[0]?.headline)}
      <div id=dialog role=dialog aria-label="Edit intro" hidden><textarea id=box aria-label=Headline></textarea>
        <label><input id=company type=checkbox role=switch checked>Show my company</label>
        <label><input id=notify type=checkbox role=switch checked>Notify network</label>
        <button onclick="save()">Save</button></div>
      <script>
        const edit = async () => { dialog.hidden = false; box.value = await (await fetch("/headline")).text() };
        const save = () => fetch("/save", { method: "POST", body: JSON.stringify({ headline: box.value, company: company.checked, notify: notify.checked }) }).then(() => dialog.remove());
      </script>`,
  });
  expect((await box.send("edit-profile", "--headline", "Analyst")).screen).toMatch(/- Engineer\n.*\+ Analyst/);
  expect(saved).toEqual([{ headline: "Analyst", company: true, notify: false }]);
});

test("an inbox that opens a conversation by itself says so", async () => {
  const box = await sandboxOfRoutes({
    "/messaging/compose/":
      () => `<main><ul aria-label="Conversation List"><li><h3>Ana Lee</h3><p>Hello there</p></li></ul></main>
      <script>history.replaceState(null, "", "/messaging/thread/2-abc/")</script>`,
  });
  expect((await box.run("inbox")).json.warnings).toEqual([expect.stringContaining("marks it as read")]);
});

test("where a profile has no Accept, their own row in a later batch of the list is used, not a namesake's", async () => {
  const accepted: string[] = [];
  const row = (slug: string) => `<li><a href="/in/${slug}/">Ana Lee</a><p>Baker</p>
    <button onclick="fetch('/accept', { method: 'POST', body: '${slug}' }).then(() => this.parentNode.remove())">Accept</button></li>`;
  const box = await sandboxOfRoutes({
    "/accept": (slug) => String(accepted.push(slug)),
    "/in/ana-lee/": () => `<title>Ana Lee | LinkedIn</title><main><section><h1>Ana Lee</h1>
      <p>· ${accepted.includes("ana-lee") ? "1st" : "2nd"}</p><button>Message</button><button>More</button></section></main>`,
    "/mynetwork/invitation-manager/received/":
      () => `<main><h1>Manage invitations</h1><ul id=list>${row("ana-lee-7b")}</ul>
      <button onclick="list.innerHTML += rest.innerHTML; this.remove()">Load more</button></main>
      <template id=rest>${row("ana-lee")}</template>`,
  });
  const { json } = await box.send("invitations", "accept", "ana-lee");
  expect([json.error, json.status, accepted]).toEqual([undefined, "COMPLETED", ["ana-lee"]]);
});

test("a company whose name starts with Applied does not make a job applied to", async () => {
  const box = await sandboxOfRoutes({
    "/jobs/view/4100000001/": () => `<title>Analyst | Acoustics | LinkedIn</title><main><section><h1>Analyst</h1>
      <p>Applied Acoustics · Lisbon · 2 days ago</p><p>No longer accepting applications</p></section></main>`,
  });
  expect((await box.run("jobs", "apply", "4100000001")).json.error.code).toBe("JOB_CLOSED");
});
