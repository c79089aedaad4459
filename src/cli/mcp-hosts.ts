export const HOST_NAMES = ["claude-code", "claude-desktop", "cursor", "vscode"] as const;
export type Host = (typeof HOST_NAMES)[number];

interface Place {
  title: string;
  file: string;
  /** The field of that file which lists the servers. */
  key: string;
}

const CLAUDE_DESKTOP_FOLDER: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "~/Library/Application Support/Claude/",
  win32: "%APPDATA%\\Claude\\",
};

/** Where an MCP host keeps its list of servers. */
export function placeOf(host: Host, platform: NodeJS.Platform): Place {
  const desktopFile = `${CLAUDE_DESKTOP_FOLDER[platform] ?? "~/.config/Claude/"}claude_desktop_config.json`;
  const places: Record<Host, Place> = {
    "claude-code": { title: "Claude Code", file: "the project's .mcp.json", key: "mcpServers" },
    "claude-desktop": { title: "Claude Desktop", file: desktopFile, key: "mcpServers" },
    cursor: { title: "Cursor", file: "~/.cursor/mcp.json", key: "mcpServers" },
    vscode: { title: "VS Code", file: "the project's .vscode/mcp.json", key: "servers" },
  };
  return places[host];
}
