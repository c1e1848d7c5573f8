// A patch is tried before it is offered, since one rule's fix can be another's error.

import { entriesOf, isRecord, kindAt, objectText, parseJson } from '@inspector/json/text';
import type { Finding } from '@inspector/protocol/finding';
import { checkDefinitions } from '../definitions.ts';
import { quote } from '../spec/scan.ts';
import { NOVEMBER_2025 } from '../spec/versions.ts';
import { type HostFinding, MAX_HITS } from './rule.ts';
import type { Patch, Schema } from './tool.ts';

/** Each trial reads the whole tool. Past this many characters for one tool, no more patches are offered. */
const MAX_READ = 2_000_000;

function patched(text: string, { path: [key, ...path], json }: Patch): string | undefined {
  if (key === undefined) return json;
  const members = new Map<string | number, string | undefined>(entriesOf(text));
  members.set(key, patched(members.get(key) ?? '{}', { path, json }));
  return kindAt(text) === 'array' ? `[${[...members.values()].join()}]` : objectText(members);
}

/** The version that asks most of a schema. */
const specFindings = (value: Schema): Finding[] => checkDefinitions('tools', [value], NOVEMBER_2025);

function errorKeys(finding: Finding | HostFinding): string[] {
  const verdicts = 'verdicts' in finding ? finding.verdicts : [{ host: 'any', severity: finding.severity }];
  return verdicts.flatMap(({ host, severity }) =>
    severity === 'error' ? `${finding.rule} ${host} ${finding.where}` : [],
  );
}

/** The first error of `after` that `before` lacks. Where `before` was cut short, another may only have moved up. */
function newError(
  before: Finding[],
  after: Finding[],
  groupOf: (finding: Finding) => string,
): Finding | undefined {
  const known = new Set(before.flatMap(errorKeys));
  return after.find(
    (finding) =>
      errorKeys(finding).some((key) => !known.has(key)) &&
      before.filter((other) => groupOf(other) === groupOf(finding)).length < MAX_HITS,
  );
}

type Rules = (value: Schema, text: string) => HostFinding[];

export class PatchTrial {
  /** Each name that a tool has, and each that has been suggested, with the name of the tool that it is for. */
  readonly #owners: Map<unknown, unknown>;
  readonly #rules: Rules;

  constructor(names: unknown[], rules: Rules) {
    this.#owners = new Map(names.map((name) => [name, name]));
    this.#rules = rules;
  }

  /** Takes out each patch that would bring a new error, and says in its fix what else has to change. */
  keepSafePatches(value: Schema, text: string, findings: HostFinding[]): void {
    let read = 0;
    let ofSpec: Finding[] | undefined;
    for (const finding of findings) {
      if (!finding.patch) continue;
      const changed = (read += text.length) <= MAX_READ ? patched(text, finding.patch) : undefined;
      const after = changed && parseJson(changed);
      if (changed === undefined || !isRecord(after)) {
        delete finding.patch;
        continue;
      }
      const error =
        newError(findings, this.#rules(after, changed), ({ rule }) => rule) ??
        newError((ofSpec ??= specFindings(value)), specFindings(after), () => '');
      const isTaken = (this.#owners.get(after.name) ?? value.name) !== value.name;
      if (!isTaken && !error) {
        this.#owners.set(after.name, value.name);
        continue;
      }
      delete finding.patch;
      finding.fix += error
        ? ` That alone would bring another error. ${error.message} ${error.fix}`
        : ` Choose another name than ${quote(String(after.name))}, which would belong to two tools.`;
    }
  }
}
