import { describe, expect, test } from "vitest";
import { ACCOUNT_ID, sandboxOfRoutes } from "../../support/pages/own-pages.ts";
import {
  expected,
  groupPane,
  HAS_CAPTURES,
  has,
  INES,
  LINK,
  messaging,
  read,
  STYLES,
  saved,
  THREAD,
} from "../../support/pages/saved-conversations.ts";

// The captures are parts of pages, so each gets a page around it and a little script.

const profile = (degree: string, controls: string) => `<title>Ines Valente | LinkedIn</title><main>
  <section componentkey="com.linkedin.sdui.profile.card.ref${INES}Topcard"><h2>Ines Valente</h2><p>· ${degree}</p>
  <p>Port planner</p>${controls}<button>More</button></section></main>`;

/** Makes each composer send, by its button or by Enter, and shows what it has sent. */
const chatScript = (sent: string[]) => `<script>
  const draw = (form, text) => {
    const [around, item] = [form.parentElement, document.createElement("li")];
    item.innerHTML = '<div data-event-urn="new"><div><a href="/in/${ACCOUNT_ID}/">Sam Okafor</a><time>9:00 PM</time></div><p></p></div>';
    item.querySelector("p").textContent = text;
    const last = [...around.querySelectorAll("[data-event-urn]")].at(-1)?.closest("li");
    last ? last.after(item) : form.before(item);
  };
  const wire = (form, sent = ${JSON.stringify(sent)}) => {
    const [box, button] = [form.querySelector("[contenteditable]"), form.querySelector("[type=submit]")];
    const send = async (event) => {
      event.preventDefault();
      const text = box.innerText.trim();
      box.textContent = "";
      await fetch("/send", { method: "POST", body: text });
      draw(form, text);
    };
    box.oninput = () => button && (button.disabled = !box.innerText.trim());
    box.onkeydown = (event) => !button && event.key === "Enter" && send(event);
    form.onsubmit = send;
    for (const text of sent) draw(form, text);
  };
  const openChat = () => { chat.append(draft.content); wire(chat.querySelector("form")) };
  document.querySelectorAll("main form").forEach((form) => wire(form));
  document.querySelectorAll("#beside form").forEach((form) => (form.onsubmit = () => fetch("/send", { method: "POST", body: "to the group" })));
</script>`;

async function siteOf(pages: Record<string, () => string>) {
  const sent: string[] = [];
  const routes = Object.entries(pages).map(([path, page]) => [path, () => page() + chatScript(sent)]);
  const box = await sandboxOfRoutes({ "/send": (text) => String(sent.push(text)), ...Object.fromEntries(routes) });
  return { box, sent };
}

function expectThread(thread, wanted) {
  expect(thread.participants.map(({ name }) => name)).toEqual(wanted.participants);
  expect(thread.messages.map(({ mine, author, text }) => [mine, author, text.replace(/\s+/g, " ")])).toEqual(
    wanted.messages.map(({ mine, author, text }) => [mine, author ?? "Sam Okafor", text ?? ""]),
  );
}

describe.skipIf(!HAS_CAPTURES)("saved conversations and invitations", () => {
  test.for([STYLES, ""])("the inbox and each thread are read, with styles or without (%#)", async (styles) => {
    let page = messaging();
    const { box } = await siteOf({ [THREAD]: () => styles + page, "/messaging/compose/": () => styles + page });
    const thread = async () => (await box.run("thread", LINK)).json.thread;
    expect((await box.run("inbox", "--max", "25")).json).toMatchObject({
      conversations: expected("messaging-page", "inbox").rows,
      hasMore: true,
    });
    const plain = await thread();
    expectThread(plain, expected("messaging-page", "thread"));
    expect(plain.messages.map(({ edited, attachments }) => edited ?? attachments)).toEqual([
      undefined,
      true,
      undefined,
      undefined,
    ]);
    expect([plain.header, plain.participantsComplete]).toEqual([undefined, true]);

    // The group's shared post, without its byline, as the second message of the account's own run.
    const post = saved("chat-group").split(/(?=<li class="msg-s-message-list__event)/)[1] ?? "";
    const unsigned = post
      .replace(/(data-event-urn="[^>]*>)[\s\S]*?<\/time>\s*<\/div>/, "$1")
      .replace(/<span class="[^"]*a11y-heading[\s\S]*?<\/span>/, "");
    page = messaging()
      .split(/(?=<li class="msg-s-message-list__event)/)
      .toSpliced(3, 0, unsigned)
      .join("");
    const grafted = await thread();
    expect(grafted.messages.splice(2, 1)).toMatchObject([
      { mine: true, text: "", attachments: [{ kind: "post", name: "Piet Roos" }] },
    ]);
    expectThread(grafted, expected("messaging-page", "thread"));

    page = groupPane();
    const group = await thread();
    expectThread(group, expected("chat-group", "thread"));
    expect(group.messages.flatMap(({ attachments = [] }) => attachments)).toMatchObject([
      { kind: "post", name: "Piet Roos" },
      { kind: "file", name: "timetable.pdf" },
      { kind: "post" },
    ]);

    page = `<main>${saved("thread-sponsored")}</main>`;
    const advert = await thread();
    expectThread(advert, expected("thread-sponsored", "thread"));
    expect(advert.sponsored).toBe(true);
    expect(advert.messages[0].attachments.map(({ name }) => name)).toEqual([
      "Tell me more",
      "Apply now",
      "Not interested",
    ]);
  });

  test.for([
    ["messaging-page", "reply (Enter sends)", messaging],
    ["chat-group", "reply", groupPane],
  ] as const)("a reply in %s names everybody, and is sent once", async ([id, name, page]) => {
    const { box, sent } = await siteOf({ [THREAD]: () => STYLES + page() });
    const { json } = await box.send("reply", LINK, "See you there.");
    expect([json.error, json.status, sent]).toEqual([undefined, "COMPLETED", ["See you there."]]);
    expect(json.subject.name).toBe(expected(id, name).participants.join(", "));
  });

  const withEnter = () =>
    saved("composer-new").replace(/<footer[\s\S]*<\/footer>/, /<footer[\s\S]*<\/footer>/.exec(messaging())?.[0] ?? "");
  test.for([
    ["composer-new", "message, with the Press-Enter footer of messaging-page", "1st", withEnter, false],
    ["composer-new", "message", "1st", () => saved("composer-new"), false],
    ["chat-group", "message beside it", "1st", () => saved("composer-new"), true],
    ["chat-group", "message to one member, only the group in sight", "1st", () => "", true],
    ["composer-inmail", "message", "2nd", () => saved("composer-inmail"), false],
  ] as const)("%s: %s", async ([id, name, degree, composer, isBesideGroup]) => {
    const { box, sent } = await siteOf({
      "/in/ines-valente/": () => `${STYLES}${profile(degree, '<button onclick="openChat()">Message</button>')}
        <div id=beside>${isBesideGroup ? saved("chat-group") : ""}</div><div id=chat></div><template id=draft>${composer()}</template>`,
    });
    const { json } = await box.send("message", "ines-valente", "See you there.");
    const { outcome } = expected(id, name);
    expect([json.error?.code ?? json.status, sent]).toEqual(
      outcome === "sent" ? ["COMPLETED", ["See you there."]] : [outcome, []],
    );
  });

  const RECORD = `const record = (control) => fetch("/click", { method: "POST", body: control.ariaLabel });`;

  test("an invitation is sent from its dialog", async () => {
    const clicks: string[] = [];
    const connect =
      '<a href="/preload/custom-invite/?vanityName=ines-valente" aria-label="Invite Ines Valente to connect">Connect</a>';
    const box = await sandboxOfRoutes({
      "/click": (name) => String(clicks.push(name)),
      "/in/ines-valente/": () => profile("2nd", clicks.length > 0 ? "<button>Pending</button>" : connect),
      "/preload/custom-invite/": () => `${saved("invite-dialog")}<script>${RECORD}
        onclick = ({ target }) => record(target.closest("button")).then(() => document.querySelector("[role=dialog]").remove())</script>`,
    });
    expect((await box.send("connect", "ines-valente")).json.status).toBe("COMPLETED");
    expect(clicks).toEqual(expected("invite-dialog", "connect").clicks);
  });

  test("sent invitations are listed, and one is withdrawn from the list", async () => {
    const clicks: string[] = [];
    const box = await sandboxOfRoutes({
      "/click": (name) => String(clicks.push(name)),
      "/in/ines-valente/": () => profile("2nd", `<button>${clicks.length > 0 ? "Connect" : "Follow"}</button>`),
      "/mynetwork/invitation-manager/sent/": () => `${saved("invitations-sent-sdui")}
        <dialog id=ask><p>Withdraw invitation</p><button>Cancel</button><button id=yes>Withdraw</button></dialog><script>${RECORD}
        for (const link of document.querySelectorAll("a[aria-label^=Withdraw]"))
          link.onclick = (event) => { event.preventDefault(); yes.ariaLabel = link.ariaLabel; ask.showModal() };
        yes.onclick = () => record(yes).then(() => ask.close())</script>`,
    });
    const { invitations } = (await box.run("invitations", "list", "--sent")).json;
    expect(invitations.map(({ name, url, age }) => ({ name, slug: url.split("/").at(-2), age }))).toEqual(
      expected("invitations-sent-sdui", "list --sent").people,
    );
    expect((await box.send("invitations", "withdraw", "ines-valente")).json.status).toBe("COMPLETED");
    expect(clicks).toEqual([expected("invitations-sent-sdui", "withdraw from the list").control]);
  });

  test("a group in which one has written is shown whole, and a company's advert is read and not answered", async ({
    skip,
  }) => {
    skip(!has("faults/group-one-writer.html"), "those two pages are absent");
    let page = read("faults/group-one-writer.html");
    const box = await sandboxOfRoutes({ [THREAD]: () => page });
    const { json, stdout } = await box.run("reply", LINK, "hi");
    expect(json.subject.name).toBe("Mira Okafor, Tomas Reyl, Inès Varga");
    expect(stdout).toContain("Offsite planning");
    page = read("faults/sponsored-message.html");
    expect((await box.run("thread", LINK)).json.thread).toMatchObject({
      participants: [{ name: "Northmere Academy" }],
      messages: [
        {
          mine: false,
          author: "Northmere Academy",
          text: "Our spring course has places left.",
          attachments: [{ name: "Tell me more" }, { name: "Not for me" }],
        },
      ],
    });
    expect((await box.run("reply", LINK, "no")).json.error.message).toContain("sponsored");
  });
});
