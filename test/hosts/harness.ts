import { readFileSync } from 'node:fs';
import { answer, inspector, scripted, withJson } from '../cli/harness.ts';
import { hostsEnvironment } from '../support/hosts.ts';
import { NODE } from '../support/process.ts';
import { fixture } from '../support/servers.ts';

export const FOUR = ['claude-code', 'codex', 'gemini-cli', 'opencode'];
export const ALL = [...FOUR, 'copilot-cli', 'cline'];

export const hosted = () => [NODE, fixture('hosted-server.mjs')];
export const listing = (tools) =>
  scripted({
    'server/discover': '"error":{"code":-32601,"message":"Method not found"}',
    initialize: answer({
      protocolVersion: '2025-06-18',
      capabilities: { tools: {} },
      serverInfo: { name: 'listing', version: '1' },
    }),
    'tools/list': answer({ tools }),
  });
export const eightTools = () => listing(JSON.parse(readFileSync(fixture('host-tools.json'), 'utf8')));

export const startCheck = (args, options = {}) =>
  inspector(['--check', ...args], { ...options, env: { ...hostsEnvironment(), ...options.env } });

/** `runs` has the run of each host, by its id. */
export async function runHosts(hosts, args, options) {
  const done = withJson(
    await startCheck(['--format', 'json', '--run-host', hosts.join(), ...args], options).done,
  );
  const { hostRuns, findings } = done.result;
  return {
    code: done.code,
    stdout: done.stdout,
    findings,
    runs: Object.fromEntries(hostRuns.map((run) => [run.host, run])),
  };
}

export const each = (runs, pick) =>
  Object.fromEntries(Object.entries(runs).map(([host, run]) => [host, pick(run)]));
export const forAll = (hosts, value) => Object.fromEntries(hosts.map((host) => [host, value]));
export const modelText = ({ call }) => call.parts.map(({ text = '' }) => text).join('\n');
