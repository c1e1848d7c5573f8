import { Trace } from '@inspector/trace/trace';
import { expect, test } from 'vitest';
import { Cookies } from './cookies.ts';

function sentTo(cookies, url) {
  const headers = new Headers();
  cookies.addTo(headers, url);
  return headers.get('cookie');
}

test('a cookie goes to no other origin, whatever its Domain', async () => {
  const cookies = new Cookies(new Trace());
  await cookies.keep('https://mcp.example.com/mcp', ['a=1; Domain=example.com']);
  const others = ['https://mcp.example.com:8443', 'http://mcp.example.com', 'https://www.example.com'];
  expect(['https://mcp.example.com', ...others].map((url) => sentTo(cookies, url))).toEqual([
    'a=1',
    null,
    null,
    null,
  ]);
});

test('past 50 names no new cookie is kept, and the others are still updated', async () => {
  const cookies = new Cookies(new Trace());
  const url = 'https://mcp.example.com/';
  await cookies.keep(url, [...Array.from({ length: 60 }, (_, index) => `c${index}=old`), 'c0=new']);
  const sent = sentTo(cookies, url).split('; ');
  expect([sent.length, sent[0]]).toEqual([50, 'c0=new']);
});

test.each(['"CJ3k2Lq9x8Zp0aBc7DeF"', 'user|1700000000|Ab12Cd34', '3f2b8c1d-9a4e-4f6b-8c2d-abcdefabcdef'])(
  'the value %s is masked wherever the server repeats it',
  async (value) => {
    const trace = new Trace();
    await new Cookies(trace).keep('https://mcp.example.com/', [`a=${value}`, 'lang=en']);
    expect(trace.secrets.mask(`en ${value.replaceAll('"', '')}`)).toBe('en [masked:cookie]');
  },
);
