import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { IMPATIENT, sandbox } from "../support/fixtures.ts";
import { serve } from "../support/pages/server.ts";

const ANA = `ACoAA${"a".repeat(34)}`;
export const BEN = `ACoAA${"b".repeat(34)}`;

/** Ana's profile, with a chat whose page runs `onInput` once our text is in it. Gives what the page has posted. */
export async function chatThat(onInput: string) {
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
