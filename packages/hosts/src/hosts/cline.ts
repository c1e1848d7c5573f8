import { type Host, local, remote } from '../host.ts';

const FILE = 'cline_mcp_settings.json';

export const cline: Host = {
  label: 'Cline',
  hasRules: true,
  npmPackage: 'cline',
  config: {
    path: /\/cline_mcp_settings[^/]*$/,
    marks: /"transportType"\s*:|"streamableHttp"/,
    userFiles: ({ home, app, env }) => [
      [`${app}/Code/User/globalStorage/saoudrizwan.claude-dev/settings/${FILE}`, 'the VS Code extension'],
      [env.CLINE_MCP_SETTINGS_PATH || `${home}/.cline/data/settings/${FILE}`],
    ],
    key: 'mcpServers',
    // Only the VS Code extension fills these in. The CLI passes them on as text, so none is written.
    variables: ['env'],
    start: {
      checked: 'run',
      inherits: 'all',
      exceptIn: /\/saoudrizwan\.claude-dev\//,
      remark:
        "That is the CLI. By its source, the VS Code extension passes on only the few, and so does Inspector for the extension's file.",
    },
    bareUrl: 'sse',
    spellings: { type: 'transportType' },
    timeouts: [{ of: 'requestTimeout', key: 'timeout', unit: 1000 }],
    file: FILE,
    local,
    hasCwd: true,
    remote: (config) => ({ type: config.type === 'http' ? 'streamableHttp' : 'sse', ...remote(config) }),
  },
};
