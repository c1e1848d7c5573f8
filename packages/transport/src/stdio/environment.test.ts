import { DEFAULT_INHERITED_ENV_VARS } from '@modelcontextprotocol/client/stdio';
import { expect, test } from 'vitest';
import { childEnvironment } from './environment.ts';

test("a child gets the SDK's variables and what was given, and no more", () => {
  const defaults = Object.fromEntries(DEFAULT_INHERITED_ENV_VARS.map((name) => [name, 'own']));
  const env = { PATH: 'given', EMPTY: '' };
  expect(childEnvironment({ env }, { ...defaults, AWS_SECRET: 'own' })).toEqual({ ...defaults, ...env });
});

test('on Windows, names match in any case and keep their spelling', () => {
  const own = { Path: 'C:\\own', SystemRoot: 'C:\\Windows', 'ProgramFiles(x86)': 'C:\\P (x86)', Other: '1' };
  expect(childEnvironment({ env: { PATH: 'C:\\My Tools' } }, own, 'win32')).toEqual({
    PATH: 'C:\\My Tools',
    SystemRoot: 'C:\\Windows',
    'ProgramFiles(x86)': 'C:\\P (x86)',
  });
});

test('elsewhere, names that differ in case are different', () => {
  expect(childEnvironment({ env: { Path: 'b' } }, { PATH: 'a', home: 'c' }, 'linux')).toEqual({
    PATH: 'a',
    Path: 'b',
  });
});

test.each([
  ['linux', 'MCP_INSPECTOR_API_TOKEN'],
  ['darwin', 'MCP_PROXY_AUTH_TOKEN'],
  ['linux', 'MCP_INSPECTOR_SECRET_KEY'],
  ['win32', 'Mcp_Inspector_Api_Token'],
])('on %s, the whole environment is inherited without %s', (platform, token) => {
  expect(childEnvironment({ env: {}, inheritEnv: true }, { A: '1', [token]: 'hush' }, platform)).toEqual({
    A: '1',
  });
});

test("on Windows, VS Code's PATH goes after Path", () => {
  const config = { env: { PATH: 'D:\\b' }, hostEnv: 'vscode', unsetEnv: ['gone'] };
  expect(childEnvironment(config, { Path: 'C:\\a', Gone: '1' }, 'win32')).toEqual({ PATH: 'C:\\a;D:\\b' });
});

test("a host's rule does not pass on what npm set to run us", () => {
  const own = {
    npm_config_package: 'inspector',
    npm_config_registry: 'r',
    OPENAI_API_KEY: 'a',
  };
  expect(childEnvironment({ env: {}, hostEnv: 'zed' }, own, 'linux')).toEqual({
    npm_config_registry: 'r',
    OPENAI_API_KEY: 'a',
  });
});
