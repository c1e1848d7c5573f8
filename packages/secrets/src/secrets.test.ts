import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { firstMask } from './masks.ts';
import { Scrubber } from './scrubber.ts';
import { Secrets } from './secrets.ts';

const settings = { seed: 11, numRuns: 300 };
const KEY = 'k3Y-9fQ2xLw81zRt';

function knowing(env) {
  const secrets = new Secrets();
  secrets.maskConfig({ type: 'stdio', command: 'node', args: [], env });
  return secrets;
}

describe('a distinctive secret', () => {
  const escaping = (pattern) => (text) =>
    JSON.stringify(text).replaceAll(
      pattern,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  const inPython = escaping(/[^ -~]/g);
  const secret = fc
    .array(fc.constantFrom(...Array.from('aZ9 "\\/+&=.*($~!\n鍵🔑')), { minLength: 8, maxLength: 20 })
    .map((chars) => `sk9${chars.join('')}`);

  test.each([
    ['plain text', (text) => text],
    ['JSON', JSON.stringify],
    ["Python's JSON", inPython],
    ["Go's and .NET's JSON", escaping(/[&+=]/g)],
    ['JSON with escaped slashes', (text) => JSON.stringify(text).replaceAll('/', '\\/')],
    ['JSON inside JSON', (text) => JSON.stringify(JSON.stringify(text))],
    ["Python's JSON inside JSON", (text) => JSON.stringify(inPython(text))],
    ['JSON in a log line', (text) => `got ${JSON.stringify({ text })}`],
    ['a form', (text) => new URLSearchParams({ q: text }).toString()],
    ['a URL', encodeURIComponent],
  ])('is masked in %s', (_, spell) => {
    fc.assert(
      fc.property(secret, (value) => {
        const masked = knowing({ KEY: value }).mask(spell(`x${value}x`));
        expect(masked.replace(/KEY[\w.]*/, 'KEY')).toBe(spell('xMASKx').replace('MASK', '[masked:KEY]'));
      }),
      settings,
    );
  });

  test('is put back as it was written', () => {
    fc.assert(
      fc.property(secret, (value) => {
        const secrets = knowing({ KEY: value });
        const text = JSON.stringify([value, encodeURIComponent(value), JSON.stringify({ value })]);
        expect(secrets.unmaskJson(secrets.mask(text))).toBe(text);
      }),
      settings,
    );
  });

  test.each([
    ['OPENAPI_MCP_HEADERS', `{"Authorization":"Bearer ${KEY}"}`],
    ['API_KEYS', `other-key-12345,${KEY}`],
    ['COOKIE', `theme=dark; sid=${KEY}`],
    ['SENTRY_DSN', `https://${KEY}@o1.sentry.test/2`],
    ['SLACK_WEBHOOK_URL', `https://chat.test/services/T1/B1/${KEY}`],
    ['PRIVATE_KEY', `-----BEGIN KEY-----\n${KEY}\n-----END KEY-----`],
    ['DB', `postgres://me:${KEY.replace('-', '%2D')}@db`],
  ])('inside %s is masked when it is logged alone', (name, value) => {
    expect(knowing({ [name]: value }).mask(`using ${KEY}.`)).toMatch(/^using \[masked:[\w.]+\]\.$/);
  });

  test('does not take the names beside it along', () => {
    const secrets = knowing({
      GOOGLE_CREDENTIALS: JSON.stringify({ project_id: 'acme-analytics-412907', private_key: KEY }),
      DATABASE_DSN: `postgres://me:${KEY}@db/analytics_prod_2024`,
    });
    const text = 'acme-analytics-412907.sales and analytics_prod_2024';
    expect(secrets.mask(text)).toBe(text);
  });

  test('that begins with another is masked whole, and each has a label of its own', () => {
    const secrets = new Secrets();
    for (const value of ['aaaabbb1', 'aaaabbb1cccc', 'aaaabbb1']) secrets.add('--key', value);
    expect(secrets.mask('aaaabbb1cccc aaaabbb1cd')).toBe('[masked:key.2] [masked:key]cd');
  });

  test('is masked where a message cuts it short', () => {
    expect(knowing({ KEY }).mask(`got "${KEY.slice(0, 11)}…"`)).toBe('got "[masked:KEY]…"');
  });

  test('is masked among thousands that begin alike', () => {
    const secrets = new Secrets();
    const masks = Array.from({ length: 5000 }, (_, index) => secrets.add('token', `eyJhbGciOi.${index}.end`));
    expect(secrets.mask('eyJhbGciOi.4321.end eyJhbGciOi.5000.end')).toBe(
      `${masks[4321]} eyJhbGciOi.5000.end`,
    );
  });

  test('that is a number stays where it is one', () => {
    const text = '{"rows":1234567890123456,"text":"{\\"n\\":1234567890123456}","pin":"1234567890123456"}';
    expect(knowing({ KEY: '1234567890123456' }).mask(text)).toBe(text.replace(/\d+"}$/, '[masked:KEY]"}'));
  });

  test('does not match across an escape', () => {
    const text = JSON.stringify({ text: '\nk3Y9fQ2xL' });
    expect(knowing({ KEY: 'nk3Y9fQ2xL' }).mask(text)).toBe(text);
  });
});

describe('a secret that could be an ordinary word', () => {
  const secrets = knowing({ POSTGRES_PASSWORD: 'postgres' });

  test.each([
    'postgres_query',
    'connected to postgres as postgres',
    '{"name":"postgres","postgres":1,"key":"postgres","required":["postgres"]}',
    'password=postgresql',
    'DATABASE_SECRET=postgres://db',
  ])('stays in %s', (text) => expect(secrets.mask(text)).toBe(text));

  test.each([
    'password=#',
    'POSTGRES_PASSWORD: #, next',
    'postgres://postgres:#@db/postgres',
    '{"user":"postgres","password":"#"}',
    '{"text":"{\\"password\\": \\"#\\"}"}',
    '["--password","#"]',
    "{'password': '#'}",
    'Authorization: Bearer #',
  ])('is masked in %s', (text) => {
    expect(secrets.mask(text.replace('#', 'postgres'))).toBe(text.replace('#', '[masked:POSTGRES_PASSWORD]'));
  });

  test('is masked however short it is, and its mask is left alone', () => {
    const short = knowing({ PASSWORD: 'PASSWORD', TOKEN: '7' });
    const masked = short.mask('token=7 page=7 password=PASSWORD');
    expect(masked).toBe('token=[masked:TOKEN] page=7 password=[masked:PASSWORD]');
    expect(short.mask(masked)).toBe(masked);
  });
});

test.each([
  [`key: ${KEY.slice(0, 5)}`, 5],
  ['key: k', 1],
  ['waiting for work', 0],
  ['password=hun', 12],
  ['password=', 9],
  ['Password: ', 0],
])('of the unfinished line "%s", %i characters wait', (line, length) => {
  expect(knowing({ KEY, PASSWORD: 'hunter2' }).heldBack(line)).toBe(length);
});

test('a value without a secret is not copied', () => {
  const clean = { list: [{ text: 'a' }], count: 1 };
  expect(knowing({ KEY }).maskStrings(clean)).toBe(clean);
});

test("a server's credential header is masked in place and not searched for", () => {
  const secrets = new Secrets();
  expect(secrets.maskHeader('Set-Cookie', 'session=abcdefgh')).toBe('[masked:Set-Cookie]');
  expect(secrets.maskHeader('Accept', 'session=abcdefgh')).toBe('session=abcdefgh');
});

test('a mask that is not ours stays, and can be found', () => {
  const text = knowing({ KEY }).unmaskJson('["[masked:KEY]","[masked:other]"]');
  expect(text).toBe(`["${KEY}","[masked:other]"]`);
  expect([firstMask(text), firstMask(KEY)]).toEqual(['[masked:other]', undefined]);
});

describe('scrubbing', () => {
  test.each([
    { secret: { value: KEY } },
    { apiKeys: { openai: KEY } },
    { key: 'DB_PASSWORD', value: KEY },
    { Name: '/db/password', Type: 'String', Value: KEY },
    { tokens: [KEY] },
  ])('finds the credential of %j', (value) => {
    expect(new Scrubber().scrub(JSON.stringify(value))).toMatch(/"\[masked:[\w.]+\]"/);
    expect(new Scrubber().scrub(JSON.stringify(value))).not.toContain(KEY);
  });

  test('masks members that are named like credentials, also where they are repeated, and lists them', () => {
    const scrubber = new Scrubber(knowing({ KEY }));
    const texts = [
      'log: s3cr3t-value and hunter2',
      `{"arguments":{"password":"hunter2","key":"a-1","page_token":"p","q":"${KEY}"},"_meta":{"authToken":"s3cr3t-value"}}`,
      '{"text":"{\\"access_token\\":\\"abc\\",\\"expires_in\\":3600}"}',
    ];
    for (const text of texts) scrubber.learn(text);
    expect(texts.map((text) => scrubber.scrub(text))).toEqual([
      'log: [masked:authToken] and hunter2',
      '{"arguments":{"password":"[masked:password]","key":"a-1","page_token":"p","q":"[masked:KEY]"},"_meta":{"authToken":"[masked:authToken]"}}',
      '{"text":"{\\"access_token\\":\\"[masked:access_token]\\",\\"expires_in\\":3600}"}',
    ]);
    expect(scrubber.masked.toSorted()).toEqual(['KEY', 'access_token', 'authToken', 'password']);
  });

  test.each([
    `ghp_${'a1B2c3'.repeat(6)}`,
    `xoxb-${'1234567890'.repeat(1)}-1234567890-${'aB3'.repeat(8)}`,
    `sk-ant-api03-${'aB3'.repeat(31)}AA`,
    `eyJ${'aB3'.repeat(5)}.eyJ${'aB3'.repeat(5)}.${'aB3'.repeat(9)}`,
  ])('knows the shape of %s', (token) => {
    expect(new Scrubber().scrub(`Here: ${token}, enjoy`)).toMatch(/^Here: \[masked:[\w-]+\], enjoy$/);
  });

  test.each([
    '{"properties":{"password":{"type":"string","description":"Password: the one you chose"}},"required":["password"]}',
    '{"_meta":{"progressToken":"a1b2c3d4"},"nextCursor":"a1b2c3d4e5f6a7b8c9"}',
    'token = read_token(path)',
    'postgres://me:[masked:password]@db?password=[masked:password]',
  ])('leaves %s', (text) => expect(new Scrubber().scrub(text)).toBe(text));

  test('masking and scrubbing leave any JSON valid, with its keys, numbers and shape', () => {
    const words = [
      'password',
      'postgres',
      'required',
      'created_at',
      '10000000',
      'true',
      'a":"b',
      '","',
      '\\',
      'n',
    ];
    const text = fc
      .array(fc.constantFrom(...words, KEY, '=', ':', ' ', '"', '\n', '@', '://'))
      .map((parts) => parts.join(''));
    const { json } = fc.letrec((tie) => ({
      json: fc.oneof(
        { maxDepth: 4 },
        fc.oneof(text, fc.constantFrom(10000000, true, null, ...words)),
        fc.array(tie('json'), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom(...words), tie('json'), { maxKeys: 3 }),
        tie('json').map((inner) => JSON.stringify(inner)),
      ),
    }));
    const shapeOf = (given) =>
      JSON.stringify(JSON.parse(given), (_, value) => (typeof value === 'string' ? '' : value));
    fc.assert(
      fc.property(json, fc.constantFrom(...words), (value, password) => {
        const given = JSON.stringify(value);
        const secrets = knowing({ PASSWORD: password, KEY });
        const masked = secrets.mask(given);
        for (const result of [masked, new Scrubber(secrets).scrub(given)]) {
          expect(shapeOf(result)).toBe(shapeOf(given));
          expect(result).not.toContain(KEY);
        }
        expect(secrets.mask(masked)).toBe(masked);
      }),
      { ...settings, numRuns: 2000 },
    );
  });
});
