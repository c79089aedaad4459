import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { desktopOfShell, missingDesktop } from "../../mcp/desktop.ts";
import { type Config, isModelSetting, SETTING_NAMES } from "../../settings/config.ts";
import { type Platform, THIS_PLATFORM } from "../../system/platform.ts";
import type { Invocation } from "../invocation.ts";
import type { Report } from "../report.ts";

/** The file that Claude Desktop reads. */
export function claudeDesktopFile(platform: Platform = THIS_PLATFORM): string {
  const { name, env } = platform;
  const file = "claude_desktop_config.json";
  if (name !== "win32") return `~/${name === "darwin" ? "Library/Application Support" : ".config"}/Claude/${file}`;
  // The app is a package, whose files Windows keeps apart. Its older installer used the usual folder.
  const packaged = `Packages\\Claude_pzs8sxrjxfjjc\\LocalCache\\Roaming\\Claude\\${file}`;
  const hasRunPackaged = platform.isFile(`${env.LOCALAPPDATA}\\${packaged}`);
  const isOlder = !hasRunPackaged && platform.isFile(`${env.LOCALAPPDATA}\\AnthropicClaude\\claude.exe`);
  return isOlder ? `%APPDATA%\\Claude\\${file}` : `%LOCALAPPDATA%\\${packaged}`;
}

/** Where each MCP host keeps its list of servers: the file, and the field in it. */
const HOSTS = {
  "claude-code": { title: "Claude Code", file: "the project's .mcp.json", key: "mcpServers" },
  "claude-desktop": { title: "Claude Desktop", file: claudeDesktopFile(), key: "mcpServers" },
  cursor: { title: "Cursor", file: "~/.cursor/mcp.json", key: "mcpServers" },
  vscode: { title: "VS Code", file: "the project's .vscode/mcp.json", key: "servers" },
};
type Host = keyof typeof HOSTS;

interface McpFlags {
  readOnly?: boolean;
  compact?: boolean;
  /** One host, or true for all. */
  printConfig?: Host | true;
}

export async function mcp({ terminal, signal, loadConfig }: Invocation, flags: McpFlags): Promise<Report> {
  const { readOnly = false, compact = false, printConfig } = flags;
  // A host starts the server in whatever project is open, whose .env is meant for that project.
  const config = await loadConfig(process.env, null);
  if (!printConfig) {
    Object.assign(process.env, missingDesktop());
    await (await import("../../mcp/server.ts")).serveMcp({ config, readOnly, compact, log: terminal, signal });
    return { json: {}, printed: true };
  }
  const inShell = SETTING_NAMES.filter((name) => process.env[name]?.trim());
  const leftOut = inShell.filter(isModelSetting);
  if (leftOut.length > 0)
    terminal.warn(`An entry holds no model settings, so put ${leftOut.join(", ")} in ${config.settingsFile}.`);
  // Hosts have neither the shell's PATH nor its variables, and some cannot start npm's .cmd files.
  const entry = {
    command: process.execPath,
    args: [
      // The build bundles this file into the folder of main.js.
      fileURLToPath(new URL("main.js", import.meta.url)),
      "mcp",
      "--compact",
      ...(readOnly ? ["--read-only"] : []),
    ],
    env: {
      ...desktopOfShell(),
      ...Object.fromEntries(
        inShell.filter((name) => !isModelSetting(name)).map((name) => [name, portableValue(name, config)]),
      ),
    },
  };
  const hosts = (printConfig === true ? (Object.keys(HOSTS) as Host[]) : [printConfig]).map((host) => {
    const { title, file, key } = HOSTS[host];
    return { host, title, file, config: { [key]: { linkedin: { type: "stdio", ...entry } } } };
  });
  const sections = hosts.map(({ title, file, config: content }) => {
    const heading = printConfig === true ? `${title}: add this to ${file}\n` : "";
    return `${heading}${JSON.stringify(content, null, 2)}\n`;
  });
  return { json: { entry, hosts }, file: () => sections.join("\n") };
}

/** The server starts in another folder, so a path must be whole. */
function portableValue(name: string, { settingsFile, profileDir, practiceOrigin }: Config): string {
  const value = process.env[name]?.trim() ?? "";
  if (name === "LINKEDIN_AGENT_HOME") return resolve(settingsFile, "..");
  if (name === "LINKEDIN_PROFILE_DIR" && !practiceOrigin) return profileDir;
  return name === "BROWSER_PATH" && /^[^~].*[\\/]/.test(value) ? resolve(value) : value;
}
