import { APP_MIME_TYPE } from '@inspector/protocol/apps';
import { expect, test } from 'vitest';
import { readAppResource } from './apps.ts';
import { checkDefinitions } from './definitions.ts';

const uri = 'ui://shop/cart';
const sound = { uri, mimeType: APP_MIME_TYPE, text: '<p>' };
const rules = (findings) => findings.map(({ rule }) => rule);
const withCsp = (csp) => readAppResource(uri, { contents: [{ ...sound, _meta: { ui: { csp } } }] });

test.each([
  [{ ui: { resourceUri: uri, visibility: ['app'] }, 'ui/resourceUri': uri }, []],
  [{ 'ui/resourceUri': uri }, ['app-flat-uri']],
  [{ ui: { resourceUri: 7 } }, ['app-uri']],
  [{ ui: { resourceUri: uri, csp: {} } }, ['app-meta-on-tool']],
  [{ ui: { visibility: 'app' } }, ['app-visibility']],
])('a tool with _meta %j', (_meta, expected) => {
  const tool = { name: 'cart', inputSchema: { type: 'object' }, _meta };
  expect(rules(checkDefinitions('tools', [tool], '2025-11-25'))).toEqual(expected);
});

test.each([
  [{ contents: [{ uri: 'ui://other', text: '' }, sound] }, [], true],
  [null, ['app-no-html'], false],
  [{ contents: [{ uri, mimeType: APP_MIME_TYPE, blob: '<p>' }] }, ['app-no-html'], false],
  [{ contents: [{ ...sound, text: 'dist/app.html' }] }, ['app-no-html'], true],
  [{ contents: [{ uri, text: '<p>' }] }, ['app-mime-type'], false],
  [{ contents: [sound], _meta: { ui: {} } }, ['app-meta-place'], true],
])('the result %j', (result, expected, isShown) => {
  const { document, findings } = readAppResource(uri, result);
  expect([rules(findings), document !== undefined]).toEqual([expected, isShown]);
});

test('_meta.ui may be in resources/list alone', () => {
  const ui = { csp: { connectDomains: ['https://api.example.com'] } };
  const { document, findings } = readAppResource(uri, { contents: [sound] }, { uri, _meta: { ui } });
  expect([findings, document.csp]).toEqual([[], ui.csp]);
});

test('a blob is UTF-8, with or without a byte order mark', () => {
  for (const mark of ['', '\ufeff']) {
    const blob = btoa(String.fromCharCode(...new TextEncoder().encode(`${mark}<p>茶`)));
    expect(readAppResource(uri, { contents: [{ ...sound, text: undefined, blob }] }).document.html).toBe(
      '<p>茶',
    );
  }
});

test('a byte order mark in text does not come before the doctype', () => {
  const contents = [{ ...sound, text: '\ufeff<!doctype html>' }];
  expect(readAppResource(uri, { contents }).document.html).toBe('<!doctype html>');
});

test('only origins enter the policy', () => {
  const origins = ['https://*.example.com', 'wss://a.example:8443', 'http://localhost:*', 'cdn.example/lib/'];
  const others = [
    '*',
    "'unsafe-eval'",
    'https:',
    'a.example; script-src *',
    'a.example b.example',
    'a.example\n',
    7,
  ];
  const { document, findings } = withCsp({ connectDomains: [...origins, ...others] });
  expect(document.csp).toEqual({ connectDomains: origins });
  expect(findings).toHaveLength(others.length);
  expect(withCsp({ connect_domains: origins }).findings[0].message).toContain(
    'unknown key "connect_domains"',
  );
});
