// Starts a host as its user would, so that it finds its servers in its own config file.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { hostsEnvironment } from '../support/hosts.ts';
import { onEnd } from '../support/lifetime.ts';
import { listen } from '../support/network.ts';
import { folder } from '../support/process.ts';

/** Each has only what points the host at the model `url` and keeps it from asking. `files` start from the home. */
const STARTS = {
  'claude-code': (url) => ({
    command: ['claude', '-p', 'hi'],
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'x', CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
  }),
  codex: (url) => ({
    command: [
      'codex',
      'exec',
      '--skip-git-repo-check',
      '--config=model_provider="x"',
      `--config=model_providers.x={name="x",base_url="${url}/v1",wire_api="responses"}`,
      'hi',
    ],
  }),
  'gemini-cli': (url) => ({
    command: ['gemini', '-m', 'gemini-2.5-pro', '-p', 'hi'],
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'x', GEMINI_CLI_NO_RELAUNCH: 'true' },
    files: {
      '.gemini/settings.json': {
        security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: false } },
        privacy: { usageStatisticsEnabled: false },
      },
    },
  }),
  opencode: (url) => ({
    command: ['opencode', 'run', '--pure', '--title', 't', 'hi'],
    env: { OPENCODE_DISABLE_MODELS_FETCH: '1' },
    files: {
      '.config/opencode/opencode.json': {
        autoupdate: false,
        model: 'x/m',
        provider: {
          x: {
            npm: '@ai-sdk/openai-compatible',
            options: { baseURL: `${url}/v1`, apiKey: 'x' },
            models: { m: {} },
          },
        },
      },
    },
  }),
  cline: (url) => ({
    command: ['cline', '--auto-approve', 'false', 'say hi'],
    // Otherwise it starts a hub that outlives the test.
    env: { CLINE_SESSION_BACKEND_MODE: 'local' },
    configFolder: '.cline/data/settings',
    files: {
      '.cline/data/settings/providers.json': {
        version: 1,
        lastUsedProvider: 'openai-compatible',
        providers: {
          'openai-compatible': {
            settings: { provider: 'openai-compatible', apiKey: 'x', model: 'm', baseUrl: `${url}/v1` },
            updatedAt: new Date().toISOString(),
            tokenSource: 'manual',
          },
        },
      },
    },
  }),
};

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** Its model never answers, so it runs until the test ends. Returns a function that gives its output so far. */
export async function startHost(host, { file, text }, variables) {
  const url = `http://${await listen(createServer())}`;
  const { command, env, files = {}, configFolder = 'project' } = STARTS[host](url);
  const home = folder();
  const cwd = join(home, 'project');
  mkdirSync(cwd);
  for (const [path, value] of Object.entries(files)) write(join(home, path), JSON.stringify(value));
  write(file.startsWith('~/') ? join(home, file.slice(2)) : join(home, configFolder, file), text);

  const child = spawn(command[0], command.slice(1), {
    cwd,
    env: { ...hostsEnvironment(), HOME: home, TMPDIR: home, ...env, ...variables },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const exited = once(child, 'exit');
  onEnd(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-Number(child.pid), 'SIGKILL');
    await exited;
  });
  return () => output;
}
