import { expect, test } from "vitest";
import { ORDINARY, ORDINARY_ANSWERS, PHONE } from "../support/applying.ts";
import { sandbox } from "../support/fixtures.ts";
import { connectMcp } from "../support/mcp.ts";

test("an assistant applies: it passes on the user's answers, which are marked, and the human confirms each action", async () => {
  const box = await sandbox();
  const { call } = await connectMcp(box);
  const fill = async () => {
    const { actionId } = (await call("prepare_application", { url: ORDINARY })).action;
    await box.send("confirm", actionId, "--later");
    expect((await call("submit_application", { actionId })).error.code).toBe("INVALID_INPUT");
    return call("fill_application", { actionId });
  };
  expect(await fill()).toMatchObject({ error: { code: "NEEDS_INPUT" }, action: { questions: [{ label: PHONE }] } });
  expect((await call("preview_application", { url: ORDINARY })).readyToSubmit).toBe(false);
  for (const [question, answer] of Object.entries(ORDINARY_ANSWERS))
    await call("provide_application_answer", { question, answer });

  const actionId = (await fill()).action.nextActionId;
  expect(await call("preview_application", { url: ORDINARY })).toMatchObject({
    readyToSubmit: true,
    action: { preview: expect.stringContaining(`${PHONE} (given by an assistant`) },
  });
  expect((await call("submit_application", { actionId })).error.code).toBe("NOT_CONFIRMED");
  expect((await box.send("confirm", actionId, "--later")).screen).toContain("through MCP");
  expect(box.ledger()).toEqual([]);
  expect((await call("submit_application", { actionId })).action.status).toBe("COMPLETED");
  expect((await call("get_application", { url: ORDINARY })).application.state).toBe("SUBMITTED");
  expect(box.ledger()).toMatchObject([{ kind: "application", to: ORDINARY, answers: ORDINARY_ANSWERS }]);
});

test("an assistant reads conversations and people, and each write there needs its own confirmation", async () => {
  const box = await sandbox();
  const { call, faults } = await connectMcp(box);
  expect((await call("get_inbox", { unread: true })).conversations).toMatchObject([{ name: "Nora Quist" }]);
  const { thread, untrusted } = await call("get_thread", { url: "nora-quist" });
  expect(untrusted).toContain("untrusted");
  const [received] = (await call("list_invitations")).invitations;
  const [sent] = (await call("list_invitations", { sent: true })).invitations;
  for (const [prepare, input, execute] of [
    ["draft_reply", { url: thread.url, text: "I am." }, "send_reply"],
    ["prepare_accept_invitation", { url: received.url }, "accept_invitation"],
    ["prepare_withdraw_invitation", { url: sent.url }, "withdraw_invitation"],
    ["prepare_profile_update", { headline: "Builder" }, "update_profile"],
  ] as const) {
    const { actionId } = (await call(prepare, input)).action;
    expect((await call(execute, { actionId })).error.code).toBe("NOT_CONFIRMED");
    await box.send("confirm", actionId, "--later");
    expect((await call(execute, { actionId })).action.status).toBe("COMPLETED");
  }
  expect(box.ledger().map(({ kind }) => kind)).toEqual(["message", "accept", "withdraw", "profile"]);
  expect((await call("list_followups", { days: 0 })).followups).toMatchObject([{ subject: { url: thread.url } }]);
  await box.run("contacts", "import", box.file("a.csv", "First Name,Last Name,Company\nOtto,Berg,Quillstone\n"));
  expect((await call("list_contacts", { company: "quill" })).contacts).toMatchObject([{ name: "Otto Berg" }]);
  expect(faults).toEqual([]);
});
