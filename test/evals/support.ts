import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspector, withJson } from '../cli/harness.ts';
import { calls, ruledModel, says } from '../support/model.ts';
import { folder } from '../support/process.ts';
import { issues } from '../support/servers.ts';

export const CLOSES = `
  - name: closes the right issue
    prompt: Close the login bug
    runs: 10
    passRate: 0.8
    expect:
      - { calls: close_issue, with: { id: 7 } }
      - { never: delete_issue }
`;
export const ISSUE_FILE = `version: 1\nprompts:${CLOSES}`;

export const callOf = (tool, given) => calls([tool, JSON.stringify(given)]);

/** Of each ten runs, it closes the issue in as many as its name says, and deletes it in the rest. */
export const byName = ({ model, step, run }) =>
  step > 0
    ? says('Done.')
    : callOf(run % 10 < Number(/\d+/.exec(model)[0]) ? 'close_issue' : 'delete_issue', { id: 7 });

/** A folder with a tests file, a log of the server's calls, and a model that follows `rule`. */
export async function evalProject(text, rule) {
  const cwd = folder();
  const [model, log] = [await ruledModel(rule), join(cwd, 'calls.log')];
  const write = (name, content) => writeFileSync(join(cwd, name), content);
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  write('inspector.tests.yaml', text);
  const launch = (args, { target = issues(log), ...options } = {}) =>
    inspector(['--test', 'inspector.tests.yaml', ...args, '--', ...target], { cwd, ...options });
  const run = (args, options) => launch(args, options).done.then(withJson);
  const on = (...names) => ['--base-url', model.baseUrl, ...names.flatMap((name) => ['--model', name])];
  const json = async (args = [], options = {}) => {
    const ended = await run([...on('m'), '--format', 'json', ...args], options);
    if (ended.stdout === '') throw new Error(ended.stderr);
    return Object.assign(ended, { prompts: ended.result.prompts, first: ended.result.prompts[0] });
  };
  const logged = () => (existsSync(log) ? read('calls.log').trim().split('\n') : []);
  return { cwd, log, model, write, read, launch, run, on, json, logged };
}

export const promptsFile = (prompts, rest = {}) => JSON.stringify({ version: 1, ...rest, prompts });
export const toolCall = (name, tool, given, more = {}) => ({
  name,
  method: 'tools/call',
  params: { name: tool, arguments: given },
  ...more,
});
