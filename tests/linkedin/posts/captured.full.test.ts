import { expect, test } from "vitest";
import { sandboxOfPages } from "../../support/fixtures.ts";
import { sandboxOfRoutes } from "../../support/pages/own-pages.ts";
import { morePages } from "../../support/pages/saved-pages.ts";
import { SITE } from "./markup.setup.ts";

// Real markup has no scripts, so each page gets the least that makes it send what the site would.

interface Case {
  test: { type: string; text: string; loses?: boolean };
  expected: {
    author: string;
    text: string;
    comments: { author: string; text: string }[];
    error?: string;
    previewed: string[];
  };
}

const URN = "urn:li:activity:7400000000000000300";
const PATH = `/feed/update/${URN}/`;
const COMMENTS = "/voyager/api/voyagerSocialDashNormComments";
const SHARES = "/voyager/api/contentcreation/normShares";
const STYLE = "<style>.ql-clipboard{left:-100000px;height:1px;overflow-y:hidden;position:absolute;top:50%}</style>";

const casesOf = (type: string) =>
  morePages("writes-2").flatMap(({ file, html, ...page }) =>
    Object.entries((page as unknown as { cases: Record<string, Case> }).cases)
      .filter(([, { test }]) => test.type === type)
      .map(([name, { test, expected }]) => ({ file, name, html: STYLE + html, ...test, expected })),
  );

/** `onTyped` finds or adds the button that sends, and `body` makes the request of the editor's `text`. */
const script = (onTyped: string, path: string, body: string) => `<script>{
  const editor = document.querySelector("[role=textbox]");
  editor.addEventListener("input", () => {
    (${onTyped}).onclick = () => {
      const text = [...editor.children].map((line) => line.innerText.replace(/\\n$/, "")).join("\\n");
      const headers = { "content-type": "application/json" };
      fetch("${path}", { method: "POST", headers, body: JSON.stringify(${body}) }).then(() => (editor.innerHTML = ""));
    };
  }, { once: true });
}</script>`;

const ADD_SUBMIT = `(() => {
  const photo = document.querySelector('[aria-label="Add a photo"], [aria-label="Share photo"]');
  const key = editor.closest("form") ? "" : 'componentkey="commentButtonSection-C1"';
  photo.insertAdjacentHTML("afterend", \`<div \${key}><button type="button">Comment</button></div>\`);
  return photo.nextElementSibling.firstChild;
})()`;

/** Copies the last comment that is no reply, as the account's. */
const showComment = (text: string) => `<script>{
  const all = document.querySelectorAll('[data-id^="urn:li:comment"], [componentkey^="replaceableComment_"]');
  const model = [...all].find((node) => node.textContent.includes("Rhea Nair"));
  const html = model.outerHTML.replaceAll("Rhea Nair", "Sam Okafor").replaceAll("rhea-nair", "sam-okafor")
    .replace(/,74\\d+\\)/g, ",7400000000000000999)")
    .replace(/How long did the trial run\\?|Congratulations! 🎉/, ${JSON.stringify(text.replaceAll("\n", "<br>"))});
  model.insertAdjacentHTML("afterend", html);
}</script>`;

test.for(casesOf("post"))("the post and the comments of $file are read", async ({ html, expected }) => {
  const box = await sandboxOfRoutes({ [PATH]: () => `<main>${html}</main>` });
  const { post, warnings } = (await box.run("posts", "show", SITE + PATH)).json;
  const said = ({ author, text }: { author: string; text: string }) => ({ author: { name: author }, text });
  expect(post).toMatchObject({ ...said(expected), comments: expected.comments.map(said), hasMoreComments: false });
  expect(warnings ?? []).toEqual([]);
});

test.for(casesOf("comment"))("on $file: $name", async ({ html, text, loses, expected }) => {
  const sent: unknown[] = [];
  const sends = script(ADD_SUBMIT, COMMENTS, `{ commentary: { text }, threadUrn: "${URN}" }`);
  const box = await sandboxOfRoutes({
    [COMMENTS]: (body) => String(sent.push(JSON.parse(body))),
    [PATH]: () => `<main>${html}</main>${sends}${sent.length > 0 && !loses ? showComment(text) : ""}`,
  });
  const { json, screen } = await box.send("posts", "comment", SITE + PATH, text);
  expect(json.status).toBe(expected.error ?? "COMPLETED");
  expect(screen).toContain("the post by Ines Valente");
  expect(sent).toEqual([{ commentary: { text }, threadUrn: URN }]);
});

test.for(casesOf("publish"))("on $file: $name", async ({ html, text, expected }) => {
  const sent: unknown[] = [];
  const enable = `Object.assign(document.querySelector(".share-actions__primary-action"), { disabled: false })`;
  const published = `<div data-urn="${URN}"><div><a href="/in/sam-okafor/">Sam Okafor</a><div>now •</div></div>
    <div>${text.replaceAll("\n", "<br>")}</div><button>Like</button></div>`;
  const box = await sandboxOfRoutes({
    [SHARES]: (body) => String(sent.push(JSON.parse(body))),
    "/feed/": () => `<main></main>${html}${script(enable, SHARES, "{ commentaryV2: { text } }")}`,
    "/in/sam-okafor/recent-activity/all/": () => `<main>${sent.length > 0 ? published : "No posts yet"}</main>`,
  });
  const { json, screen } = await box.send("posts", "publish", text);
  expect(json.status).toBe("COMPLETED");
  for (const words of expected.previewed) expect(screen).toContain(words);
  expect(sent).toEqual([{ commentaryV2: { text } }]);
});

test.for(morePages("reads-2").filter(({ kind }) => kind === "posts"))(
  "the status lines of the media in $file are no part of a text",
  async ({ path, html, expect: wanted }) => {
    const box = await sandboxOfPages({ [path]: html });
    const { posts } = (await box.run("posts", "list", SITE + path)).json;
    const squeezed = (post: { text: string }) => ({ ...post, text: post.text.replace(/\s/g, "") });
    expect(posts.map(squeezed)).toEqual(wanted.posts.map(squeezed));
  },
);
