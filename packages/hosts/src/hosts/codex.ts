import type { ServerConfig } from '@inspector/config/server';
import { type Host, local, type NamedVariables, snakeCaseClient, type VariableIn } from '../host.ts';

function nameVariables(config: ServerConfig, variableIn: VariableIn): NamedVariables {
  if (config.type === 'stdio') {
    const names = Object.keys(config.env).filter((key) => variableIn(config.env[key] ?? ''));
    const env = Object.fromEntries(Object.entries(config.env).filter(([key]) => !names.includes(key)));
    return { config: { ...config, env }, members: { env_vars: names }, names };
  }
  const headers: [string, string][] = [];
  const named: [string, string][] = [];
  let bearer: string | undefined;
  for (const [header, value] of Object.entries(config.headers)) {
    const [name, token] = [variableIn(value), variableIn(value, 'Bearer ')];
    if (/^authorization$/i.test(header) && token) bearer = token;
    else (name ? named : headers).push([header, name ?? value]);
  }
  return {
    config: { ...config, headers: Object.fromEntries(headers) },
    members: { bearer_token_env_var: bearer, env_http_headers: Object.fromEntries(named) },
    names: [...named.map(([, name]) => name), ...(bearer ? [bearer] : [])],
  };
}

const CERTIFICATES = [
  'BUNDLE_SSL_CA_CERT',
  'CARGO_HTTP_CAINFO',
  'CODEX_CA_CERTIFICATE',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'NODE_EXTRA_CA_CERTS',
  'NPM_CONFIG_CAFILE',
  'PIP_CERT',
  'REQUESTS_CA_BUNDLE',
  'SSL_CERT_FILE',
  'npm_config_cafile',
];

export const codex: Host = {
  label: 'Codex',
  hasRules: true,
  npmPackage: '@openai/codex',
  config: {
    path: /\.toml$/,
    projectFiles: ['.codex/config.toml'],
    userFiles: ({ home, env }) => [[`${env.CODEX_HOME || `${home}/.codex`}/config.toml`]],
    key: 'mcp_servers',
    variables: [],
    start: {
      checked: 'run',
      inherits: {
        names: [...'LANG LC_ALL TMPDIR TZ __CF_USER_TEXT_ENCODING'.split(' '), ...CERTIFICATES],
        onWindows: [...'POWERSHELL PWSH SHELL TMP TMPDIR USERDOMAIN'.split(' '), ...CERTIFICATES],
      },
      remark: 'Its list for Windows has not been checked.',
    },
    notInName: /[^\w:@/.-]/,
    bareUrl: 'http',
    spellings: { headers: 'http_headers', clientId: 'client_id', clientSecret: 'client_secret' },
    toolFilters: ['enabled_tools', 'disabled_tools'],
    timeouts: [
      { of: 'connectionTimeout', key: 'startup_timeout_sec', unit: 1000 },
      { of: 'connectionTimeout', key: 'startup_timeout_ms', unit: 1, readOnly: true },
      { of: 'requestTimeout', key: 'tool_timeout_sec', unit: 1000 },
    ],
    file: '~/.codex/config.toml',
    local,
    hasCwd: true,
    remote: ({ url, headers }) => ({ url, http_headers: headers }),
    lacksSse: true,
    oauth: (source) => ({
      scopes: source.text('scopes')?.split(' '),
      oauth_resource: source.param('resource'),
      oauth: snakeCaseClient(source),
    }),
    nameVariables,
  },
};
