// Generated from list.ts by `npm test -- packages/hosts --update`.

export const SUMMARIES = {
  "any": {"label":"Any host","hasRules":true},
  "claude-code": {"label":"Claude Code","hasRules":true,"measuredOn":"2.1.358","hasConfig":true},
  "claude-desktop": {"label":"Claude Desktop","hasRules":true,"hasConfig":true},
  "cursor": {"label":"Cursor","hasRules":true,"hasConfig":true},
  "vscode": {"label":"VS Code","hasRules":true,"hasConfig":true},
  "copilot-cli": {"label":"Copilot CLI","hasRules":true,"measuredOn":"1.0.102"},
  "windsurf": {"label":"Windsurf","hasRules":true,"hasConfig":true},
  "codex": {"label":"Codex","hasRules":true,"measuredOn":"0.177.3","hasConfig":true},
  "chatgpt": {"label":"ChatGPT","hasRules":true},
  "gemini-cli": {"label":"Gemini CLI","hasRules":true,"measuredOn":"0.72.0","hasConfig":true},
  "zed": {"label":"Zed","hasConfig":true},
  "cline": {"label":"Cline","hasRules":true,"measuredOn":"3.0.76","hasConfig":true},
  "opencode": {"label":"OpenCode","hasRules":true,"measuredOn":"1.19.5","hasConfig":true},
  "anthropic-api": {"label":"Anthropic API","hasRules":true},
  "openai-api": {"label":"OpenAI API","hasRules":true},
  "gemini-api": {"label":"Gemini API","hasRules":true},
  "anthropic-strict": {"label":"Anthropic strict","hasRules":true,"profileOf":"anthropic-api"},
  "openai-strict": {"label":"OpenAI strict","hasRules":true,"profileOf":"openai-api"},
  "gemini-parameters": {"label":"Gemini parameters","hasRules":true,"profileOf":"gemini-api"},
} as const;
