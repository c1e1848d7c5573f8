import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hideSecrets } from './config.ts';
import { isSecretMember, isSecretName, isSecretSetting } from './names.ts';
import { Secrets } from './secrets.ts';

const command = (args, env = {}) => ({ type: 'stdio', command: 'node', args, env });
const hide = (config) => hideSecrets(config, () => '#');
// Put together here, so that no scanner takes this file for a leak.
const GITHUB = `ghp_${'a1B2c3'.repeat(6)}`;
const SLACK_HOOK = `https://hooks.slack.com/services/T01234567/B01234567/${'aB3'.repeat(8)}`;

describe('names', () => {
  test.each(
    `Authorization X-Api-Key apiKey APIKey GITHUB_PAT PGPASSWORD accessToken --client-secret Set-Cookie MYSQL_PWD
    API_KEYS SECRETKEY SECRET_KEY_BASE OPENAI_KEY GITHUB_TOKEN_WORK DB_PASS AccountKey パスワード`.split(
      /\s+/,
    ),
  )('%s names a secret', (name) => expect(isSecretName(name)).toBe(true));

  test.each(
    `PATH AUTHOR KEYBOARD MAX_TOKENS TOKEN_URL --key-file AUTH_MODE TOKEN_LIMIT SORT_KEY Idempotency-Key page_token
    nextPageToken progressToken PUBLIC_KEY --no-auth BYPASS PASS_THROUGH Sec-WebSocket-Key input_tokens`.split(
      /\s+/,
    ),
  )('%s names none', (name) => expect(isSecretName(name)).toBe(false));

  test.each([
    ['AUTH', 'required'],
    ['USE_TOKEN', 'true'],
    ['AUTH_LEVEL', 'read-only'],
    ['SORT_KEY', 'created_at_2024_desc'],
    ['Idempotency-Key', '123e4567-e89b-12d3-a456-426614174000'],
    ['API_KEY', '<YOUR_TOKEN>'],
    ['API_KEY', 'your-api-key-here'],
    ['API_KEY', '${env:KEY}'],
    ['PWD', '/home/me'],
    ['GOOGLE_APPLICATION_CREDENTIALS', '/srv/key.json'],
    ['SSH_KEY', '~/.ssh/id_rsa'],
  ])('%s=%s is no secret', (name, value) => expect(isSecretSetting(name, value)).toBe(false));

  test.each([
    ['password', 'a', true],
    ['authToken', 'abc', true],
    ['access_token', 'abc', true],
    ['private_key', 'abc', true],
    ['STRIPE_KEY', 'abc', true],
    ['cookie', 'sid=a81fbc', true],
    ['key', 'user:12345:profile', false],
    ['issueKey', 'PROJ-1234', false],
    ['page_token', 'CiAKGjBpNDd2', false],
    ['signature', 'fn add(a: i32)', false],
    ['tokens', 'hello', false],
  ])('the member %s: %s is a credential: %s', (name, value, expected) =>
    expect(isSecretMember(name, value)).toBe(expected),
  );
});

describe('the secrets of a config', () => {
  test.each([
    ['--api-key|hush|s.js', '--api-key|#|s.js'],
    ['--api-key|-Xy3_k|-v', '--api-key|#|-v'],
    ['--token=hush', '--token=#'],
    ['--password=two words', '--password=#'],
    ['-e|API_KEY=hu sh|-e|A=1', '-e|API_KEY=#|-e|A=1'],
    ['--env=API_KEY=hush|--env=A=1', '--env=API_KEY=#|--env=A=1'],
    [
      '--header|Authorization: Bearer hush|--header=X-Api-Key:hush',
      '--header|Authorization: Bearer #|--header=X-Api-Key:#',
    ],
    ['postgres://me:hush@db/shop', 'postgres://me:#@db/shop'],
    ['postgres://me:hu/s#h@db/shop', 'postgres://me:#@db/shop'],
    ['--db=postgres://me:hu@sh@db/shop', '--db=postgres://me:#@db/shop'],
    ['me:hush@tcp(db:3306)/shop', 'me:#@tcp(db:3306)/shop'],
    ['https://a.test/?page=1&api_key=hush#top', 'https://a.test/?page=1&api_key=##top'],
    ['https://f00dcafe1234@a.test/x', 'https://#@a.test/x'],
    ['https://a.test/s/ZjQ5YTk3ZDItNjM4ZC00MzA0LWI2NjQtYjY5ZmJmNmI4ZTc1/mcp', 'https://a.test/s/#/mcp'],
    ['--config|{"apiKey":"hu\\"sh", "rows":10}', '--config|{"apiKey":"#", "rows":10}'],
    ['--config="{\\"apiKey\\":\\"hush\\"}"', '--config="{\\"apiKey\\":\\"#\\"}"'],
    [
      '--connection-string|Server=db;Password=hu sh;User Id=me',
      '--connection-string|Server=db;Password=#;User Id=me',
    ],
    ['Server=db;Password=Xk9(vT2)mQ;User=a', 'Server=db;Password=#;User=a'],
    ['Server=db;Password=[Xk9;User=a', 'Server=db;Password=#;User=a'],
    ['Server=db; Password = two words; User=a', 'Server=db; Password = #; User=a'],
    ['Password=my pass word;Server=db', 'Password=#;Server=db'],
    ['AccountName=a;AccountKey=ab/c+d==;Suffix=b', 'AccountName=a;AccountKey=#;Suffix=b'],
    ['postgresql://app:2024#Winter@db/x', 'postgresql://app:#@db/x'],
    ['postgresql://me@srv:hush@h/db?from=a@b', 'postgresql://me@srv:#@h/db?from=a@b'],
    ['amqp://a:hush@h/,amqp://b:psst@h/', 'amqp://a:#@h/,amqp://b:#@h/'],
    ['--headers|X-API-Key|9fQ2xLw81zRt77ab', '--headers|X-API-Key|#'],
    ['--db-pw|hush', '--db-pw|#'],
    ['cd x; PASSWORD=Xk9(vT2 node s.js', 'cd x; PASSWORD=# node s.js'],
    ['Password=hush;Server=db', 'Password=#;Server=db'],
    ['Driver=x;PWD={hu;sh};UID=me', 'Driver=x;PWD={#};UID=me'],
    ['host=db password=hush user=me', 'host=db password=# user=me'],
    ['-c|API_KEY=hush node s.js --token "hu sh" --port 1', '-c|API_KEY=# node s.js --token "#" --port 1'],
    [`s.js|${GITHUB}`, 's.js|#'],
  ])('%s', (args, hidden) => {
    expect(hide(command(args.split('|'))).args).toEqual(hidden.split('|'));
  });

  test.each([
    '--no-auth|s.js',
    '--auth|--verbose',
    '--auth|none',
    'ghcr.io/acme/mcp-auth:1a2b3c4d|mcp-auth:v1.2.3-beta',
    'git+ssh://git@a.test:org/repo@v1',
    'redis://h:6379/0?user=a@b',
    '-e|const key=process.env.API_KEY;let token=read()',
    '--key-file|k.pem',
    '--sort-key|created_at',
    'http://a.test:80/a@b',
    'https://alice@a.test/repo.git',
    'ssh://git@a.test/repo.git',
    'https://a.test/123e4567-e89b-12d3-a456-426614174000/mcp',
    'C:\\key\\s.js',
    '--header|Authorization:${AUTH_HEADER}',
    '-e|GITHUB_TOKEN|image',
    'postgres://me:${env:PW}@db',
    '--prompt|The password: whatever you chose',
  ])('%s holds none', (args) => {
    expect(hide(command(args.split('|'))).args).toEqual(args.split('|'));
  });

  test.each([
    ['TOKEN', '', ''],
    ['DB', 'redis://:hush@db', 'redis://:#@db'],
    [
      'OPENAPI_MCP_HEADERS',
      '{"Authorization":"Bearer hush","V":"1"}',
      '{"Authorization":"Bearer #","V":"1"}',
    ],
    ['GOOGLE_CREDENTIALS', '{"private_key":"hush"}', '#'],
    ['SENTRY_DSN', 'https://abc@o1.sentry.test/2', '#'],
    ['DSN', 'sqlite:///shop.db', 'sqlite:///shop.db'],
    ['SLACK_WEBHOOK_URL', 'https://chat.test/hooks/abc', '#'],
    ['WEBHOOK_URL', 'http://localhost:3000/hook', 'http://localhost:3000/hook'],
    ['NOTIFY', SLACK_HOOK, '#'],
    ['GH', GITHUB, '#'],
    ['COSMOS_PRIMARY_KEY', 'Zx81kQp0Lm3nVb7TyU2w==', '#'],
    ['RAILWAY_PROJECT_TOKEN', '123e4567-e89b-12d3-a456-426614174000', '#'],
    ['SLACK_TOKEN_USER', 'Zx81kQp0Lm3nVb7TyU2w', '#'],
    ['AUTH_JIRA', 'me:hush', '#'],
  ])('the variable %s=%s', (name, value, hidden) => {
    expect(hide(command([], { [name]: value })).env).toEqual({ [name]: hidden });
  });

  test('a command that was given as one string', () => {
    expect(hide({ ...command([]), command: 'npx server --api-key hush -v' }).command).toBe(
      'npx server --api-key # -v',
    );
  });

  test("a root's URI", () => {
    const roots = [{ uri: 'sftp://me:hush@a.test/x' }, { uri: 'file:///srv/key', name: 'token' }];
    expect(hide({ ...command([]), roots }).roots).toEqual([{ uri: 'sftp://me:#@a.test/x' }, roots[1]]);
  });

  test("a URL's server", () => {
    const remote = {
      type: 'http',
      url: 'http://a.test/?sig=hush',
      headers: { Authorization: 'Bearer hush', Tenant: 'acme', 'Idempotency-Key': '1f' },
      secretNames: ['tenant'],
      metadata: { deep: { authToken: 'hush' }, count: 1 },
    };
    expect(hide(remote)).toEqual({
      ...remote,
      url: 'http://a.test/?sig=#',
      headers: { Authorization: 'Bearer #', Tenant: '#', 'Idempotency-Key': '1f' },
      metadata: { deep: { authToken: '#' }, count: 1 },
    });
  });

  test('any config comes back from its masks, and masking it again changes nothing', () => {
    const value = fc.oneof(
      fc.string(),
      fc.constantFrom('password', 'masked:A', 'API_TOKEN', '$&$1$$$$', 'a"b\\c+d/e f'),
    );
    const config = fc.tuple(value, value, value).map(([a, b, c]) =>
      command(['--password', a, `db://me:${b}@db`, c, JSON.stringify({ apiKey: b, other: a })], {
        API_TOKEN: c,
        A_KEY: a,
        B: b,
      }),
    );
    fc.assert(
      fc.property(config, (given) => {
        const secrets = new Secrets();
        const masked = secrets.maskConfig(given);
        expect(secrets.maskStrings(masked)).toEqual(masked);
        expect(secrets.unmaskConfig(masked)).toEqual(given);
      }),
      { seed: 11, numRuns: 1000 },
    );
  });
});
