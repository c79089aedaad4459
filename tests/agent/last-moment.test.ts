import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { IMPATIENT, sandbox } from "../support/fixtures.ts";
import { sandboxOfRoutes } from "../support/own-pages.ts";
import { serve } from "../support/server.ts";

const ANA = `ACoAA${"a".repeat(34)}`;
const BEN = `ACoAA${"b".repeat(34)}`;

/** Ana's profile, with a chat whose page runs `onInput` once our text is in it. Gives what the page has posted. */
async function chatThat(onInput: string) {
  const posted: string[] = [];
  /** What the box held after each change. */
  const drafts: string[] = [];
  const server = await serve((request, response) => {
    if (request.method === "POST") return void text(request).then((body) => response.end(String(posted.push(body))));
    if (request.url?.startsWith("/draft?")) drafts.push(decodeURIComponent(request.url.slice(7)).trim());
    const name = request.url === "/in/me/" ? "Sam Okafor" : "Ana Ribeiro";
    response.setHeader("content-type", "text/html; charset=utf-8").end(`<title>${name} | LinkedIn</title>
      <main><section><a href="/in/${name.slice(0, 3)}/"><h2>${name}</h2></a><p>· 1st</p>
        <a href="/messaging/compose/?recipient=${request.url === "/in/me/" ? BEN.toUpperCase() : ANA}" onclick="chat.hidden = false; return false">Message</a>
        <button>More</button></section></main>
      <div id=chat role=dialog aria-label=Messaging hidden><h2><a id=header href="/in/${ANA}/">Ana Ribeiro</a></h2>
        <ul><li><div data-event-urn=1><p>Earlier</p></div></li></ul>
        <form onsubmit="fetch('/', {method: 'POST', body: editor.innerText}); return false">
          <div id=editor contenteditable role=textbox aria-label="Write a message…"></div><button id=send type=submit>Send</button>
        </form></div>
      <script>editor.addEventListener("input", () => { ${onInput} }, { once: true });
        editor.addEventListener("input", () => fetch("/draft?" + encodeURIComponent(editor.innerText), { keepalive: true }))</script>`);
  });
  onTestFinished(() => server.close());
  const box = await sandbox({}, { ...IMPATIENT, LINKEDIN_BASE_URL: server.url });
  return { ...(await box.send("message", "ana", "Hello there")), posted, drafts };
}

test.each([
  ["the chat turns to another person", `header.href = "/in/${BEN}/"`, "PLAN_CHANGED"],
  ["the editor changes the text", 'editor.textContent = "Hello"', "TEXT_ALTERED"],
  [
    "Send is renamed as the pointer reaches it",
    'send.onpointerover = () => { send.textContent = "Pay" }',
    "PLAN_CHANGED",
  ],
  [
    "the chat turns to another person as the pointer reaches Send",
    `send.onpointerover = () => { header.href = "/in/${BEN}/" }`,
    "PLAN_CHANGED",
  ],
  [
    "the chat turns to another person between the press and the click",
    `send.onpointerdown = () => { header.href = "/in/${BEN}/" }`,
    "PLAN_CHANGED",
  ],
])("nothing is sent if, after typing, %s", async (_name, onInput, code) => {
  const { json, posted, drafts, confirmations } = await chatThat(onInput);
  expect([posted, drafts.at(-1)]).toEqual([[], ""]);
  expect({ confirmations, status: json.status, code: json.error.code }).toEqual({
    confirmations: 1,
    status: "FAILED",
    code,
  });
});

test("a Send button that something covers is still used, once", async () => {
  const { json, posted } = await chatThat(
    `document.body.insertAdjacentHTML("beforeend", '<div style="position:fixed;inset:0"></div>')`,
  );
  expect(posted).toEqual(["Hello there"]);
  // This page never shows what it was sent.
  expect(json.status).toBe("OUTCOME_UNKNOWN");
});

test.for([
  ["a text", 'city.value = "Porto"'],
  ["a tick", "terms.checked = true"],
])("a form is not submitted if %s changes as the pointer reaches Submit", async ([, change]) => {
  const submitted: string[] = [];
  const box = await sandboxOfRoutes({
    "/submit": (body) => String(submitted.push(body)),
    "/jobs/view/4100000001/": () => `<title>Analyst | Widgets | LinkedIn</title>
      <main><section><a href="/company/widgets/">Widgets</a><h1>Analyst</h1><p>Widgets · Lisbon · 2 days ago</p>
      <button onclick="show()">Easy Apply</button><button>Save</button></section></main><div id=outlet></div><script>
      function show() {
        outlet.innerHTML = '<div role=dialog aria-label="Apply to Widgets"><form><h3>Contact</h3><label>City<input id=city value=Lisbon></label><label><input id=terms type=checkbox>Send me offers</label><button id=go type=button>Submit application</button></form></div>';
        go.onpointerover = () => { ${change} };
        go.onclick = () => fetch("/submit", { method: "POST", body: city.value });
      }</script>`,
  });
  const { json, confirmations } = await box.send("jobs", "apply", "4100000001");
  expect([confirmations, json.status, json.error.code, submitted]).toEqual([2, "FAILED", "PLAN_CHANGED", []]);
});
