// The server draws the page and decides everything. This only shows its changes, and carries a passkey's answer to it.
const [sheet, form, status, trouble, elsewhere] = ["sheet", "form", "status", "trouble", "elsewhere"].map((id) =>
  document.getElementById(id),
);

const TROUBLE = {
  NotAllowedError: "No passkey was given, so nothing was done. You can try again.",
  InvalidStateError: "This device holds one of your passkeys already. Choose another device or a security key.",
};
const NO_PASSKEY =
  "The browser could not use a passkey, so nothing was done. Try again, or open this link in another browser.";
const GONE =
  "The program behind this page has stopped, so this may be out of date. Ask your assistant where things stand.";
/** A click that was meant for the question before must not answer the one that takes its place. */
const REST_MS = 1000;

// Browsers can convert these themselves, but not older ones, nor the password managers that stand in for them.
const toBytes = (text) => Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
const toText = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
const withBytes = (named) => ({ ...named, id: toBytes(named.id) });

async function sign(options) {
  const { id, response } = await navigator.credentials.get({
    publicKey: {
      ...options,
      challenge: toBytes(options.challenge),
      allowCredentials: options.allowCredentials.map(withBytes),
    },
  });
  const parts = ["clientDataJSON", "authenticatorData", "signature"].map((name) => [name, toText(response[name])]);
  return { id, response: Object.fromEntries(parts) };
}

async function create(options) {
  const { id, response } = await navigator.credentials.create({
    publicKey: {
      ...options,
      challenge: toBytes(options.challenge),
      user: withBytes(options.user),
      excludeCredentials: options.excludeCredentials.map(withBytes),
    },
  });
  const parts = ["clientDataJSON", "attestationObject"].map((name) => [name, toText(response[name])]);
  return { id, response: { ...Object.fromEntries(parts), transports: response.getTransports?.() } };
}

async function post(name, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(name, request).catch(() => Promise.reject(new Error(GONE)));
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function choose(choice, question) {
  if (choice === "decline" || choice === "skip") return post(choice, { question });
  // Some browsers have the calls for passkeys, no authenticator behind them, and no address bar either.
  elsewhere.querySelector("code").textContent = location.href;
  elsewhere.hidden = false;
  elsewhere.scrollIntoView({ block: "nearest" });
  if (!window.PublicKeyCredential) throw new Error("This browser has no passkeys. Open the link in another.");
  const options = await post("begin", { question });
  const { secret } = await post("answer", { question, answer: await (choice === "create" ? create : sign)(options) });
  // It lets this tab answer a form's questions. A cookie would go to every other port of localhost too.
  sessionStorage.setItem(location.pathname, secret);
  markStranger();
}

function markStranger() {
  const note = form.querySelector(".stranger");
  if (note) note.hidden = sessionStorage.getItem(location.pathname) !== null;
}

const questionShown = () => sheet.querySelector("article").dataset.question;

/** Turns buttons off, and gives the way to turn them on again. */
function disable(buttons) {
  for (const button of buttons) button.setAttribute("aria-disabled", "true");
  return () => {
    for (const button of buttons) button.removeAttribute("aria-disabled");
  };
}

sheet.addEventListener("click", ({ target }) => {
  const { choice } = target.dataset;
  if (!choice || target.hasAttribute("aria-disabled")) return;
  const question = questionShown();
  trouble.textContent = "";
  // The browser shows one prompt at a time. Decline stays on, as the way out of one that never comes.
  const enable = disable([target]);
  choose(choice, Number(question)).catch((error) => {
    if (question !== questionShown()) return;
    enable();
    trouble.textContent = error instanceof DOMException ? (TROUBLE[error.name] ?? NO_PASSKEY) : error.message;
    trouble.scrollIntoView({ block: "nearest" });
  });
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target, submitter } = event;
  if (submitter.hasAttribute("aria-disabled")) return;
  const given = new FormData(target);
  const replies = [...target.querySelectorAll("fieldset")].map((_, at) => ({
    values: given.getAll(`answer-${at}`),
    remember: given.has(`remember-${at}`),
  }));
  trouble.textContent = "";
  const enable = disable([...target.querySelectorAll("button")]);
  post("replies", {
    question: Number(target.dataset.question),
    secret: sessionStorage.getItem(location.pathname) ?? "",
    replies: submitter.name === "stop" ? undefined : replies,
  }).catch((error) => {
    enable();
    trouble.textContent = error.message;
    trouble.scrollIntoView({ block: "nearest" });
  });
});

let lastForm = "";

/** The form is drawn only when it changes, so that nothing typed is lost. Says whether one is on show. */
function showForm(html) {
  if (html !== lastForm) {
    lastForm = html;
    form.innerHTML = html;
    sheet.hidden = form.childElementCount > 0;
    markStranger();
    form.querySelector("h1")?.focus();
  }
  return sheet.hidden;
}

const changes = new EventSource("changes");
let lastSheet;

changes.addEventListener("message", ({ data }) => {
  const next = JSON.parse(data);
  const before = questionShown();
  const isOnShow =
    lastSheet === undefined ? before && next.sheet.includes(`data-question="${before}"`) : lastSheet === next.sheet;
  lastSheet = next.sheet;
  document.title = next.title;
  trouble.textContent = "";
  if (!isOnShow) elsewhere.hidden = true;
  status.innerHTML = next.status;
  if (!isOnShow) sheet.innerHTML = next.sheet;
  if (showForm(next.form)) return;
  // Focus goes to a new question's heading and never to a button, so that a held key answers nothing.
  if (!questionShown()) status.focus();
  else if (questionShown() !== before) {
    sheet.querySelector("h1").focus();
    setTimeout(disable([...sheet.querySelectorAll("button")]), REST_MS);
  }
});

changes.addEventListener("closed", () => changes.close());

changes.addEventListener("error", () => {
  trouble.textContent = GONE;
});
