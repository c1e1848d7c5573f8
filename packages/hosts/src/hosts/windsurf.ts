import { envVariable, type Host, local } from '../host.ts';

export const windsurf: Host = {
  label: 'Windsurf',
  hasRules: true,
  config: {
    path: /\/(?:\.codeium(?:\/windsurf)?|devin)\/[^/]+$/,
    marks: /"serverUrl"\s*:/,
    userFiles: ({ platform, home, app, config }) => [
      [`${home}/.codeium/windsurf/mcp_config.json`],
      [`${home}/.codeium/mcp_config.json`, 'the plugin'],
      [`${platform === 'win32' ? app : config}/devin/mcp_config.json`, 'Devin Desktop'],
    ],
    key: 'mcpServers',
    variables: ['env', 'file'],
    spellings: { url: 'serverUrl' },
    toolFilters: ['disabledTools'],
    file: '~/.codeium/windsurf/mcp_config.json',
    local,
    remote: ({ url, headers }) => ({ serverUrl: url, headers }),
    variable: envVariable,
  },
};
