// Every example goes through every real host. A measured verdict must be borne out, and a loss must have a verdict.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { aTool } from '@inspector/checks/hosts/rule';
import { RULES } from '@inspector/checks/hosts/rules';
import { MEASURED_HOSTS, measuredVersion } from '@inspector/hosts/ids';
import { describe, expect, test } from 'vitest';
import { inspector } from '../cli/harness.ts';
import { hostsEnvironment } from '../support/hosts.ts';
import { folder, NODE, ROOT } from '../support/process.ts';
import { disagreements, predictions, SERVER_NAME } from './disagreements.ts';
import { ODD_EXAMPLES } from './odd-examples.ts';

/** Examples share a server, so each needs names and descriptions of its own. A long text keeps its length. */
function tagged([label, example], index) {
  const tag = `_${String(index).padStart(3, '0')}`;
  const tools = example.tools.map(({ name, ...tool }) => ({
    name: (name.length > 40 ? name.slice(0, -tag.length) : name) + tag,
    ...tool,
    description: tool.description && tag + tool.description.slice(tag.length),
  }));
  return { ...example, label, tools };
}

const EXAMPLES = [
  ...[...RULES.values()].flatMap(({ id, fails, passes }) => [
    [`${id} fails`, fails],
    [`${id} passes`, passes],
  ]),
  ...ODD_EXAMPLES,
].map(tagged);

/** It tells the loss of every tool from the loss of one. */
const BYSTANDER = aTool({ name: 'bystander' }).tools[0];

const losesAll = (example, host) => predictions(example, host).some(({ outcome }) => outcome === 'no-tools');
/** OpenCode reads a list with such a tool more leniently, which would hide what it does with the other tools. */
const MALFORMED = new Set(
  EXAMPLES.filter((example) => MEASURED_HOSTS.some((host) => losesAll(example, host))),
);

/** A run takes seconds. It can have any number of tools, but one call and one text of instructions. */
function runsFor(host) {
  const [alone, malformed, shared] = [[], [], []];
  for (const example of EXAMPLES.filter(({ only = host }) => only === host)) {
    const hasRoom = (others) =>
      ['result', 'instructions'].every((key) => !example[key] || others.every((other) => !other[key]));
    if (losesAll(example, host)) alone.push([example]);
    else if (MALFORMED.has(example)) malformed.push(example);
    else if (shared.some(hasRoom)) shared.find(hasRoom).push(example);
    else shared.push([example]);
  }
  return [...shared, malformed, ...alone].map((examples) => [
    examples.length > 2 ? `${examples.length} examples` : examples.map(({ label }) => label).join(', '),
    examples,
  ]);
}

async function runHost(host, examples) {
  const file = join(folder(), 'example.json');
  const called = examples.find(({ result }) => result);
  const server = {
    tools: [BYSTANDER, ...examples.flatMap(({ tools }) => tools)],
    instructions: examples.find(({ instructions }) => instructions)?.instructions,
    result: called?.result,
  };
  writeFileSync(file, JSON.stringify(server));
  const call = called ? ['--tool-name', called.tools[0].name] : [];
  const target = ['--', NODE, join(ROOT, 'test/hosts/example-server.mjs'), file];
  const args = ['--check', '--run-host', host, '--format', 'json', ...call, ...target];
  const { stdout, stderr } = await inspector(args, { env: hostsEnvironment() }).done;
  expect(stdout, stderr).not.toBe('');
  return JSON.parse(stdout).hostRuns[0];
}

describe.each(MEASURED_HOSTS)('%s', (host) => {
  test('each of its measured verdicts is given to some example', () => {
    const given = new Set(
      EXAMPLES.flatMap((example) => predictions(example, host)).map(
        ({ rule, effect }) => `${rule}: ${effect}`,
      ),
    );
    const declared = [...RULES.values()].flatMap(({ id, verdicts }) =>
      verdicts.flatMap((verdict) =>
        verdict.host === host && verdict.outcome ? `${id}: ${verdict.effect}` : [],
      ),
    );
    expect([...given].toSorted()).toEqual([...new Set(declared)].toSorted());
  });

  test.for(runsFor(host))('agrees with the rules on %s', async ([, examples]) => {
    const run = await runHost(host, examples);
    expect(run, run.output).toMatchObject({
      version: measuredVersion(host),
      serverName: SERVER_NAME,
      state: expect.stringMatching(/^(done|unconnected)$/),
    });
    const found = examples.flatMap((example) =>
      disagreements(example, run).map((text) => `${example.label}: ${text}`),
    );
    expect(found).toEqual([]);
  });
});
