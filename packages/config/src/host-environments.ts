// Generated from packages/hosts by `npm test -- packages/hosts --update`.

export const HOST_ENVIRONMENTS = {
  "claude-code": "Claude Code",
  "vscode": "VS Code",
  "codex": "Codex",
  "gemini-cli": "Gemini CLI",
  "zed": "Zed",
  "cline": "Cline",
  "opencode": "OpenCode",
} as const;
