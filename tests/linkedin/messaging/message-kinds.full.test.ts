import { expect, test } from "vitest";
import { threadId } from "../../../fixtures/practice-site/people.ts";
import { sandbox } from "../../support/fixtures.ts";
import { sandboxOfRoutes } from "../../support/pages/own-pages.ts";

const link = (id: string) => `https://www.linkedin.com/messaging/thread/${id}/`;
const [GROUP, ADVERT] = [threadId("named group"), threadId("advert")];

test("a group's silent members are named, and a reply reaches them all by Enter, beside a disabled button", async () => {
  const box = await sandbox({ variedThreads: true, enterToSend: true });
  const { thread } = (await box.run("thread", link(GROUP))).json;
  expect(thread.participants.map(({ name }) => name)).toEqual(["Elif Demir", "Nora Quist", "Oscar Thale"]);
  expect(thread.messages).toMatchObject([
    { mine: false, text: "Who brings the map?" },
    { author: "Elif Demir", text: "", attachments: [{ kind: "post", name: "Ben Castellan" }] },
    { mine: true, text: "I do.", edited: true },
    { mine: true, text: "", attachments: [{ kind: "post", name: "Rosa Imani" }] },
    { mine: true, text: "Here it is.", attachments: [{ kind: "file", name: "route.pdf" }] },
    { mine: false, text: "Ten o'clock, then?" },
  ]);
  const { json, screen } = await box.send("reply", link(GROUP), "Ten it is.");
  expect(screen).toMatch(/Elif Demir, Nora Quist, Oscar Thale[\s\S]*Harbour walk/);
  expect(json.status).toBe("COMPLETED");
  expect(box.site.ledger).toEqual([
    { kind: "message", to: "elif-demir,nora-quist,oscar-thale", thread: GROUP, text: "Ten it is." },
  ]);
});

test("a message that is edited after the approval stops the reply, and is given as the cause", async () => {
  const box = await sandbox({ variedThreads: true });
  const id = await box.approved("reply", link(GROUP), "Ten it is.");
  box.site.set({ editedMessage: "Six o'clock, then?" });
  expect((await box.run("actions", "execute", id)).json.error).toMatchObject({
    code: "THREAD_CHANGED",
    message: expect.stringContaining("edited"),
  });
  expect(box.ledger()).toEqual([]);
});

test("an advert is read with its buttons and cannot be answered, and a person's thread is found past it", async () => {
  const box = await sandbox({ variedThreads: true });
  const { conversations } = (await box.run("inbox", "--max", "25")).json;
  expect(conversations.at(-1).name).toBe("Petra Novak");
  expect((await box.run("thread", "rosa-imani")).json.thread.url).toBe(link(box.site.person("rosa-imani").thread));
  expect(box.site.readMarks).not.toContain(ADVERT);
  expect((await box.run("thread", link(ADVERT))).json.thread).toMatchObject({
    sponsored: true,
    participants: [{ name: "Tova Fenwick" }],
    messages: [
      { mine: false, author: "Tova Fenwick", attachments: [{ name: "Send me the dates" }, { name: "No, thanks" }] },
    ],
  });
  expect((await box.send("reply", link(ADVERT), "No.")).json.error.code).toBe("NOT_CONNECTED");
  expect(box.ledger()).toEqual([]);
});

test("where a header does not name everybody, the preview has its words, and with no header there is no reply", async () => {
  const ana = `<a href="/in/ACoAA${"a".repeat(34)}/">Ana Lee</a>`;
  let header = "";
  const box = await sandboxOfRoutes({
    "/messaging/thread/2-abc/": () => `<main>${header}<ul><li><div data-event-urn=1>${ana}<p>Hi</p></div></li></ul>
      <form><div contenteditable role=textbox aria-label="Write a message…"></div><button>Send</button></form></main>`,
  });
  const reply = async () => (await box.run("reply", link("2-abc"), "Hello")).json;
  expect((await reply()).error.code).toBe("LINKEDIN_CHANGED");
  header = "<h2>Book club</h2><p>9 participants</p>";
  expect((await reply()).subject.name).toBe("Book club · 9 participants");
  header = `<h2>${ana}, Ben Roy and 3 others</h2>`;
  expect((await reply()).subject.name).toBe("Ana Lee, Ben Roy and 3 others");
  header = `<h2>${ana}</h2><button aria-label="Remove star"></button>`;
  expect(await reply()).toMatchObject({ subject: { name: "Ana Lee" }, plan: expect.anything() });
});

test("a quote and a picture beside a text are shown, and a sender's photo and a receipt's are not", async () => {
  const photo = '<img alt="" src="/none.png" style="width:20px;height:20px">';
  const message = (id: number, body: string) => `<li><div data-event-urn=${id}><img alt="Ana Lee" src="/none.png">
    <div><a href="/in/ACoAA${"a".repeat(34)}/">Ana Lee</a><time>10:3${id}</time></div><div>${body}</div></div></li>`;
  const box = await sandboxOfRoutes({
    "/messaging/thread/2-abc/": () => `<main><h2>Ana Lee</h2><ul>
      ${message(1, '<p>The map.</p><button><img alt="" src="/none.png" width=240></button>')}
      ${message(2, '<p>And the way.</p><img src="/none.png">')}
      ${message(3, `<div><p><strong>Sam:</strong> I could start in March.</p></div><div><p>Too late.</p></div>${photo}`)}</ul>
      <form><div contenteditable role=textbox aria-label="Write a message…"></div><button>Send</button></form></main>`,
  });
  const { messages } = (await box.run("thread", link("2-abc"))).json.thread;
  expect(messages.map(({ text, quote, attachments }) => ({ text, quote, attachments }))).toEqual([
    { text: "The map.", attachments: [{ kind: "image" }] },
    { text: "And the way.", attachments: [{ kind: "image" }] },
    { text: "Too late.", quote: "Sam: I could start in March." },
  ]);
  const { screen } = await box.send("reply", link("2-abc"), "Pity.");
  expect(screen).toMatch(/Quoted.*Sam: I could start in March\.[\s\S]*Received.*Too late\./);
});

test("an invitation is withdrawn from the sent list, through its native dialog", async () => {
  const box = await sandbox({ pendingUnderMore: true });
  const { invitations } = (await box.run("invitations", "list", "--sent", "--max", "25")).json;
  const { name, url } = invitations.at(-1);
  const slug = url.split("/").at(-2);
  expect(name).toBe(box.site.person(slug).name);
  const { json, screen } = await box.send("invitations", "withdraw", url);
  expect(screen).toContain(`click "Withdraw invitation sent to ${name}"`);
  expect([json.status, box.ledger()]).toEqual(["COMPLETED", [{ kind: "withdraw", to: slug }]]);
});

test("a note goes whole into the native dialog's rich editor, within its counter", async () => {
  const box = await sandbox({ inviteDialog: "native", noteLimit: 200, leftoverChat: true });
  expect((await box.run("connect", "ana-ribeiro", "--note", "x".repeat(201))).json.error.code).toBe("TEXT_TOO_LONG");
  expect((await box.send("connect", "ana-ribeiro", "--note", "Hello.\nWe met in May.")).json.status).toBe("COMPLETED");
  expect(box.ledger()).toEqual([{ kind: "invitation", to: "ana-ribeiro", text: "Hello.\nWe met in May." }]);
});

test("an offer of Premium in place of the note is known by its words, without a link", async () => {
  const box = await sandboxOfRoutes({
    "/in/ana-lee/": () => `<title>Ana Lee | LinkedIn</title><main><section><h1>Ana Lee</h1><p>· 2nd</p>
      <a href="/preload/custom-invite/?vanityName=ana-lee">Connect</a><button>More</button></section></main>`,
    "/preload/custom-invite/": () => `<div role=dialog><button>Send without a note</button>
      <button onclick="this.parentNode.innerHTML = '<h2>No free personalized invitations left</h2><button>Dismiss</button>'">Add a note</button></div>`,
  });
  expect((await box.run("connect", "ana-lee", "--note", "Hello")).json.error.code).toBe("NOTE_QUOTA");
});
