/** The settings that one kind of MCP client needs, and where they go. */
export interface ClientSettings {
  id: string;
  label: string;
  where: string;
  text: string;
}

const json = (value: unknown) => JSON.stringify(value, null, 2);

/** Ready-to-paste settings for a server at `origin` and an agent token. */
export function clientSettings(origin: string, token: string): ClientSettings[] {
  const url = `${origin}/mcp`;
  const headers = { Authorization: `Bearer ${token}` };
  const stdio = { command: "holdpoint", args: ["mcp", "--url", origin], env: { HOLDPOINT_TOKEN: token } };
  return [
    {
      id: "claude-code",
      label: "Claude Code",
      where: "Run this in a terminal.",
      text: `claude mcp add --transport http holdpoint ${url} --header "Authorization: Bearer ${token}"`,
    },
    {
      id: "claude-desktop",
      label: "Claude Desktop",
      where:
        "Add this to claude_desktop_config.json, with the full path of holdpoint. It suits any client that starts a program.",
      text: json({ mcpServers: { holdpoint: stdio } }),
    },
    {
      id: "cursor",
      label: "Cursor",
      where: "Add this to ~/.cursor/mcp.json.",
      text: json({ mcpServers: { holdpoint: { url, headers } } }),
    },
    {
      id: "vscode",
      label: "VS Code",
      where: "Add this to mcp.json (command: “MCP: Open User Configuration”).",
      text: json({ servers: { holdpoint: { type: "http", url, headers } } }),
    },
    {
      id: "codex",
      label: "Codex",
      where: "Add this to ~/.codex/config.toml.",
      text: `[mcp_servers.holdpoint]\nurl = "${url}"\nhttp_headers = { Authorization = "Bearer ${token}" }`,
    },
    {
      id: "shell",
      label: "Command line",
      where: "This runs one action, for scripts.",
      text: `HOLDPOINT_TOKEN=${token} holdpoint call --url ${origin} get_inbox '{}'`,
    },
  ];
}
