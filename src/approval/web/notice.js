// The server judges what was typed, and answers with the address of the site's own sign-in page.
const [typed, trouble] = ["typed", "trouble"].map((id) => document.getElementById(id));

async function accept() {
  const response = await fetch("accept", { method: "POST", body: JSON.stringify({ typed: typed.value }) });
  if (response.ok) location.replace(await response.text());
  else trouble.textContent = await response.text();
}

typed.form.addEventListener("submit", (event) => {
  event.preventDefault();
  accept().catch(() => {
    trouble.textContent = "The program behind this page has stopped. Close this window, and ask to sign in again.";
  });
});
