import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { MAIN } from "./commands/command.ts";
import type { Sandbox } from "./sandbox.ts";

/** The built server, spawned in a sandbox, behind the SDK's own client. */
export function connectMcp(box: Sandbox, ...flags: string[]) {
  return connectClient(new Client({ name: "test", version: "1" }), box, ...flags);
}

export async function connectClient(client: Client, { env, cwd }: Sandbox, ...flags: string[]) {
  const settings = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [MAIN, "mcp", ...flags],
    env: settings as Record<string, string>,
    cwd,
  });
  /** Anything on standard output that is not JSON-RPC ends up here. */
  const faults: Error[] = [];
  client.onerror = (error) => faults.push(error);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const raw = (name: string, args = {}, options = {}) =>
    client.callTool({ name: `linkedin_${name}`, arguments: args }, options);
  const call = async (...args: Parameters<typeof raw>) =>
    (await raw(...args)).structuredContent as ReturnType<typeof JSON.parse>;
  return { client, tools, raw, call, faults, pid: transport.pid as number };
}
