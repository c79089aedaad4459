import { expect, test } from "vitest";
import { sandboxOfRoutes } from "../../support/pages/own-pages.ts";
import { PATH, SITE } from "./markup.setup.ts";

const card = (
  text: string,
  rest = "",
) => `<div role="listitem"><header><a href="/in/ida-roos/">Ida Roos</a><div>2nd</div>
  <div>Potter</div><div>3h •</div><button aria-label="Open control menu for post by Ida Roos"></button></header>
  <div data-testid="expandable-text-box">${text}</div><button aria-label="Reaction button state: no reaction">3</button>${rest}</div>`;

test("a list without links takes them from the profile, and a page that is not understood is not an empty list", async () => {
  const box = await sandboxOfRoutes({
    "/in/ida-roos/recent-activity/all/": () => `<main>${card("Kiln day")}${card("Older")}</main>`,
    "/in/ida-roos/": () => `<main>${card("Kiln day", `<a href="${PATH}">Comment</a>`)}</main>`,
    "/company/kiln/posts/": () => "<main><h1>Kiln</h1><div>Some words</div></main>",
  });
  const { posts } = (await box.run("posts", "list", "ida-roos")).json;
  expect(posts.map(({ url }: { url?: string }) => url)).toEqual([SITE + PATH, undefined]);
  expect((await box.run("posts", "list", `${SITE}/company/kiln/`)).json.error.code).toBe("LINKEDIN_CHANGED");
});

test("on a flat page, only the button that follows the post's own box is clicked, and an edited post gets no comment", async () => {
  const clicks: string[] = [];
  let words = "Kiln day";
  const comment = (id: number, slug: string, name: string, text: string) =>
    `<div id="replaceableComment_urn:li:comment:(activity:42,${id})"><a href="/in/${slug}/"><p>${name}</p><p>Author</p><p>Maker</p></a>
      <p>4h</p><button aria-label="View more options for ${name}’s comment."></button><div><p>${text}</p></div><button>Reply</button></div>`;
  const editor = (id: string) =>
    `<div contenteditable role="textbox" aria-label="Text editor for creating comment" oninput="bring(this, '${id}')"></div>`;
  const box = await sandboxOfRoutes({
    "/click": (body) => String(clicks.push(body)),
    [PATH]: () => `<main>${card(words, `<button onclick="note('bar')">Comment</button>${editor("own")}`)}
      ${comment(1, "ida-roos", "Ida Roos", "More soon")}${editor("reply")}<button onclick="note('reply')">Comment</button>
      ${clicks.includes("own") ? comment(2, "sam-okafor", "Sam Okafor", "Lovely") : ""}</main>
      <script>const note = (body) => fetch("/click", { method: "POST", body });
        const bring = (box, id) => box.insertAdjacentHTML("afterend", \`<button onclick="note('\${id}'); this.remove()">Comment</button>\`);</script>`,
  });
  const command = box.terminal(["posts", "comment", SITE + PATH, "Lovely", "--json"]);
  await command.expect(/Proceed\? \(y\/N\)/);
  words = "Something else";
  await command.answer("y");
  await command.answer((await command.expect(/Type the code (\w{6}) to confirm/))![1]!);
  expect((await command.done).json.error.code).toBe("PLAN_CHANGED");
  expect((await box.send("posts", "comment", SITE + PATH, "Lovely")).json.status).toBe("COMPLETED");
  expect(clicks).toEqual(["own"]);
});

/** A composer whose every click is noted. */
async function composerSandbox(draft: string, clicks: string[]) {
  return sandboxOfRoutes({
    "/click": (body) => String(clicks.push(body)),
    "/in/sam-okafor/recent-activity/all/": () => `<main>${card("Kiln day")}</main>`,
    "/feed/":
      () => `<main></main><div role="dialog" onclick="fetch('/click', { method: 'POST', body: event.target.textContent })">
      <button>Post to Anyone</button>${draft}<button>Post</button></div>`,
  });
}

const POST_EDITOR = '<div contenteditable role="textbox" aria-label="Text editor for creating content">';

test("the audience is not touched before the approval, and a post is not typed unless it is then set", async () => {
  const clicks: string[] = [];
  const box = await composerSandbox(`${POST_EDITOR}</div>`, clicks);
  const args = ["posts", "publish", "News", "--audience", "connections"];
  expect((await box.run(...args, "--dry-run")).json.premise).toEqual({ audience: "connections" });
  expect(clicks).toEqual([]);
  expect((await box.send(...args)).json).toMatchObject({
    status: "FAILED",
    error: { message: expect.stringContaining("audience") },
  });
  expect(clicks).toEqual(["Post to Anyone"]);
});

test("a draft with the same text and a picture stops a post", async () => {
  const box = await composerSandbox(`${POST_EDITOR}News</div><button aria-label="Remove media"></button>`, []);
  expect((await box.run("posts", "publish", "News")).json.error.code).toBe("DRAFT_PRESENT");
});

test.for([
  ["COMPLETED", true],
  ["OUTCOME_UNKNOWN", false],
] as const)(
  "ignoring an invitation that only the list shows is %s if the list loses it: %s",
  async ([status, isKept]) => {
    const ignored: string[] = [];
    const row = (slug: string, name: string) =>
      isKept && ignored.includes(slug)
        ? ""
        : `<div role="listitem"><a href="/in/${slug}/">${name}</a><button aria-label="Accept ${name}’s invitation">Accept</button>
        <button aria-label="Ignore an invitation to connect from ${name}"
          onclick="fetch('/ignore', { method: 'POST', body: '${slug}' }); this.parentElement.remove()">Ignore</button></div>`;
    const box = await sandboxOfRoutes({
      "/ignore": (body) => String(ignored.push(body)),
      "/in/ida-roos/":
        () => `<title>Ida Roos | LinkedIn</title><main><section><h1>Ida Roos</h1><p>· 2nd</p><p>Potter</p>
      <button>Follow</button><button>More</button></section></main>`,
      "/mynetwork/invitation-manager/received/": () =>
        `<main>${row("ida-roos-2", "Ida Roos")}${row("ida-roos", "Ida Roos")}</main>`,
    });
    expect((await box.send("invitations", "ignore", "ida-roos")).json.status).toBe(status);
    expect(ignored).toEqual(["ida-roos"]);
  },
);

test.for([
  ["COMPLETED", "<button>Connect</button><button>More</button>"],
  ["OUTCOME_UNKNOWN", ""],
] as const)("ignoring on a profile is %s if its card then has the buttons: %s", async ([status, after]) => {
  let buttons = `<button aria-label="Accept Ida Roos’s request to connect">Accept</button>
    <button onclick="fetch('/ignore', { method: 'POST' }); this.remove()">Ignore</button><button>More</button>`;
  const box = await sandboxOfRoutes({
    "/ignore": () => (buttons = after),
    "/in/ida-roos/": () =>
      `<title>Ida Roos | LinkedIn</title><main><section><h1>Ida Roos</h1><p>· 2nd</p><p>Potter</p>${buttons}</section></main>`,
  });
  expect((await box.send("invitations", "ignore", "ida-roos")).json.status).toBe(status);
});

test("a repost keeps its author whomever its menu names, and comments need neither keys nor menus", async () => {
  const box = await sandboxOfRoutes({
    [PATH]:
      () => `<main><div data-urn="urn:li:activity:42"><div><a href="/in/ida-roos/">Ida Roos</a></div><div>reposted this</div>
      <button aria-label="Open control menu for post by Ida Roos"></button>
      <a href="/in/jo-falk/"><div>Jo Falk</div><div>Glazer</div></a><div><time>1 May</time></div>
      <button aria-pressed="false">Follow</button><p>New glazes.</p><p>Come and see.</p>
      <div role="toolbar"><button>Like</button><button>Comment</button></div>
      <article><a href="/in/al-berg/"><div>Al Berg</div><div>Buyer</div></a><div>2d</div><div>I will.</div><button>Reply</button>
        <article><a href="/in/jo-falk/">Jo Falk</a><div>1d</div><div><a href="/in/al-berg/">Al Berg</a> good!</div></article>
      </article></div></main>`,
  });
  expect((await box.run("posts", "show", SITE + PATH)).json.post).toMatchObject({
    author: { name: "Jo Falk", url: `${SITE}/in/jo-falk/` },
    repostedBy: { name: "Ida Roos", url: `${SITE}/in/ida-roos/` },
    text: "New glazes.\nCome and see.",
    comments: [
      { author: { name: "Al Berg" }, text: "I will." },
      { author: { name: "Jo Falk" }, text: "Al Berg good!" },
    ],
  });
});

test.for(["p", "div"])("a post whose last paragraph, a %s with a number, is edited gets no comment", async (tag) => {
  let last = "3 openings left";
  const box = await sandboxOfRoutes({
    [PATH]:
      () => `<main><div data-urn="urn:li:activity:42"><div><a href="/in/ida-roos/">Ida Roos</a><div>3h •</div></div>
      <p>We are hiring.</p><${tag}>${last}</${tag}><div><button>Like</button><button>Comment</button></div>
      <div contenteditable role="textbox" aria-label="Text editor for creating content"></div></div></main>`,
  });
  const id = await box.approved("posts", "comment", SITE + PATH, "Count me in");
  last = "0 openings left";
  expect((await box.run("actions", "execute", id)).json.error.code).toBe("PLAN_CHANGED");
});
