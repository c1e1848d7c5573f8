import { type Host, local, type Members, plainVariable } from '../host.ts';

const SECRET_WORD = /AUTH|CERT|CRED(?:S|ENTIAL)|KEY|PASS(?:WD|WORD)|PRIVATE|SECRET|TOKEN/i;
const ACCOUNT_NAME =
  /^(?:(?:AZURE_)?CLIENT_ID|AZURE_TENANT_ID|AWS_DEFAULT_REGION|CONNECTION_STRING|DATABASE_URL|DB_URI|FIREBASE_PROJECT_ID|GOOGLE_CLOUD_(?:ACCOUNT|PROJECT)|SLACK_WEBHOOK_URL|TWILIO_ACCOUNT_SID)$/i;
const SECRET_VALUES = [
  /-{5}BEGIN (?:CERTIFICATE|(?:EC|OPENSSH|PGP|RSA) PRIVATE KEY)-{5}/i,
  /(?:ftp|https?|smtp):\/\/[^\s:]{1,1024}:[^\s@]{1,1024}@/i,
  /(?:gh[oprsu]|github_pat)_\w{36}|AIzaSy[\w-]{33}|AKIA[a-z\d]{16}|[rs]k_(?:live|test)_[a-z\d]{24}|xox[abpr]-[a-z\d-]/i,
  /eyJ[\w-]{0,9999}\.[\w-]{0,9999}\./i,
];

function passes(name: string, value: string): boolean {
  if (/^GEMINI_CLI_/i.test(name)) return true;
  if (SECRET_VALUES.some((pattern) => pattern.test(value))) return false;
  return /^GIT_CONFIG_/i.test(name) || !(SECRET_WORD.test(name) || ACCOUNT_NAME.test(name));
}

/** `httpUrl` wins over `url` and `type`, and either wins over a command. */
function choose(entry: Members): Members {
  const ignored = entry.httpUrl ? ['url', 'command'] : entry.url ? ['command'] : [];
  if (entry.httpUrl && entry.type !== 'http') ignored.push('type');
  return Object.fromEntries(Object.entries(entry).filter(([key]) => !ignored.includes(key)));
}

export const geminiCli: Host = {
  label: 'Gemini CLI',
  hasRules: true,
  npmPackage: '@google/gemini-cli',
  config: {
    path: /\/\.gemini\/[^/]+$/,
    marks: /"(?:httpUrl|includeTools|excludeTools|trust)"\s*:/,
    projectFiles: ['.gemini/settings.json'],
    userFiles: ({ home }) => [[`${home}/.gemini/settings.json`]],
    key: 'mcpServers',
    variables: ['plain', 'bare', 'percent'],
    dropsUnknown: true,
    start: {
      checked: 'run',
      inherits: { except: 'variables that look like credentials', passes },
      remark: 'In GitHub Actions it passes on fewer, which Inspector does not follow.',
    },
    choose,
    spellings: { url: 'httpUrl' },
    toolFilters: ['includeTools', 'excludeTools'],
    timeouts: [{ of: 'requestTimeout', key: 'timeout', unit: 1 }],
    file: '.gemini/settings.json',
    local,
    hasCwd: true,
    remote: ({ type, url, headers }) => ({ [type === 'http' ? 'httpUrl' : 'url']: url, headers }),
    oauth(source) {
      const keys = ['clientId', 'clientSecret', 'authorizationUrl', 'tokenUrl', 'redirectUri'] as const;
      const oauth = {
        ...Object.fromEntries(keys.map((key) => [key, source.text(key)])),
        scopes: source.text('scopes')?.split(' '),
        audiences: source.param('audience')?.split(' '),
      };
      return { oauth: { enabled: Object.values(oauth).some(Boolean), ...oauth } };
    },
    variable: plainVariable,
  },
};
