// Applies the rules of some hosts to a server's definitions, and folds in the specification's findings.

import type { Finding, Severity } from '@inspector/protocol/finding';
import { RANK } from '@inspector/protocol/severity';
import { isRecord } from '@inspector/json/text';
import { compactJson } from '@inspector/json/format';
import { isVisibleTo } from '@inspector/protocol/apps';
import type { ListKind } from '@inspector/protocol/constants';
import { NOUNS } from '../definitions.ts';
import { quote, shortPath } from '../spec/scan.ts';
import { textTokens, toolTokens } from '../tokens.ts';
import { CHECKED_HOSTS, type HostId, profileBase } from '@inspector/hosts/ids';
import {
  DOCUMENTED,
  type Hit,
  type HostFinding,
  MAX_HITS,
  type Rule,
  type ToolCost,
  type Verdict,
} from './rule.ts';
import { PatchTrial } from './patch-trial.ts';
import { RULES } from './rules.ts';
import { type ServerFacts, type Tool, walkSchema } from './tool.ts';

export type { HostFinding };

export interface Definition {
  kind: ListKind;
  /** Empty where the definition is no object. */
  value: Record<string, unknown>;
  text?: string;
  /** From `checkDefinitions`. */
  findings: readonly Finding[];
}

export interface Reviewed extends ToolCost {
  /** The worst first. */
  findings: HostFinding[];
}

export interface Scope {
  hosts: readonly HostId[];
  ignored?: ReadonlySet<string>;
}

export const worstFirst = <T extends { severity: Severity }>(items: readonly T[]): T[] =>
  items.toSorted((a, b) => RANK[b.severity] - RANK[a.severity]);

/** A finding that names no host holds for all. */
export const forAnyHost = ({ rule, severity, message, where, fix }: Finding): HostFinding => ({
  rule,
  severity,
  message,
  where,
  fix,
  verdicts: [{ host: 'any', severity, effect: '' }],
});

export const subjectOf = (kind: ListKind, { name }: Record<string, unknown>): string =>
  typeof name === 'string' ? `the ${NOUNS[kind]} ${quote(name)}` : `a ${NOUNS[kind]} with no name`;

export const sentenceAbout = (subject: string, where: string, says: string): string =>
  where
    ? `In ${subject}, ${where} ${says}.`
    : `${subject.replace(/^./, (first) => first.toUpperCase())} ${says}.`;

function hasApp({ _meta }: Record<string, unknown>): boolean {
  return isRecord(_meta) && Boolean(isRecord(_meta.ui) ? _meta.ui.resourceUri : _meta['ui/resourceUri']);
}

const toolOf = (value: Record<string, unknown>, text: string, tokens: number): Tool => ({
  value,
  text,
  tokens,
  input: walkSchema(value, 'inputSchema'),
  output: walkSchema(value, 'outputSchema'),
});

export class Review {
  /** The columns of the matrix. */
  readonly hosts: readonly HostId[];
  readonly #ignored: ReadonlySet<string>;
  readonly #rules: Rule[];
  readonly #server: ServerFacts;
  readonly #trial: PatchTrial;
  readonly #verdicts = new WeakMap<Verdict[], Verdict[]>();

  constructor(server: Omit<ServerFacts, 'hasApps'>, tools: readonly Definition[], { hosts, ignored }: Scope) {
    this.hosts = CHECKED_HOSTS.filter((host) => host === 'any' || hosts.includes(host));
    this.#ignored = ignored ?? new Set();
    this.#server = { ...server, hasApps: tools.some(({ value }) => hasApp(value)) };
    this.#rules = [...RULES.values()].filter(
      ({ id, verdicts }) => !this.#ignored.has(id) && this.#chosen(verdicts).length > 0,
    );
    const names = tools.flatMap(({ kind, value }) => (kind === 'tools' ? [value.name] : []));
    this.#trial = new PatchTrial(names, (value, text) =>
      this.#ofTool(toolOf(value, text, toolTokens(value)), () => 'the tool'),
    );
  }

  get instructionTokens(): number {
    return Math.round(textTokens(this.#server.instructions ?? ''));
  }

  definition({ kind, value, text = '{}', findings: ofSpec }: Definition): Reviewed {
    const subject = (): string => subjectOf(kind, value);
    const findings: HostFinding[] = [];
    const tokens = kind === 'tools' ? toolTokens(value) : 0;
    if (kind === 'tools') {
      findings.push(...this.#ofTool(toolOf(value, text, tokens), subject));
      this.#trial.keepSafePatches(value, text, findings);
    }
    for (const finding of ofSpec) this.#foldIn(finding, findings);
    return { value, tokens, findings: worstFirst(findings) };
  }

  /** What concerns no one definition. */
  server(tools: readonly ToolCost[]): HostFinding[] {
    const findings: HostFinding[] = [];
    const forModel = tools.filter(({ value }) => isVisibleTo(value, 'model'));
    for (const rule of this.#rules) {
      const hits = rule.server?.(this.#server, rule.coversAppTools ? tools : forModel);
      if (hits) this.#collect(rule, hits, () => 'the server', findings);
    }
    return worstFirst(findings);
  }

  #ofTool(tool: Tool, subject: () => string): HostFinding[] {
    const findings: HostFinding[] = [];
    const isForModel = isVisibleTo(tool.value, 'model');
    for (const rule of this.#rules)
      if (rule.tool && (isForModel || rule.coversAppTools))
        this.#collect(rule, rule.tool(tool, this.#server), subject, findings);
    return findings;
  }

  /** A profile is held to what its API asks, too. */
  #chosen(verdicts: Verdict[]): Verdict[] {
    const chosen =
      this.#verdicts.get(verdicts) ??
      worstFirst(
        this.hosts.flatMap((host) =>
          verdicts.flatMap((verdict) =>
            verdict.host === host || verdict.host === profileBase(host) ? { ...verdict, host } : [],
          ),
        ),
      );
    this.#verdicts.set(verdicts, chosen);
    return chosen;
  }

  #collect(rule: Rule, hits: Iterable<Hit>, subject: () => string, findings: HostFinding[]): void {
    let count = 0;
    for (const { path, says, patch, fix = rule.fix, verdicts: offered = rule.verdicts } of hits) {
      const verdicts = offered.length > 0 ? this.#chosen(offered) : offered;
      if (!verdicts[0]) continue;
      const last = findings.at(-1);
      if (++count > MAX_HITS && last) {
        last.message += ' More like it are not listed.';
        return;
      }
      const where = shortPath(path);
      findings.push({
        rule: rule.id,
        severity: verdicts[0].severity,
        message: sentenceAbout(subject(), where, says),
        where,
        fix,
        verdicts,
        patch: patch?.json === undefined ? patch : { path: patch.path, json: compactJson(patch.json) },
      });
    }
  }

  /** One problem is one finding, although both the specification and a host may object to it. */
  #foldIn(finding: Finding, findings: HostFinding[]): void {
    if (this.#ignored.has(finding.rule)) return;
    const { severity } = finding;
    const where = finding.where.replace(/^\w+\[\d+\]\.?/, '');
    const same = findings.find(
      (other) => other.where === where && RULES.get(other.rule)?.restates?.includes(finding.rule),
    );
    if (!same) return void findings.push(forAnyHost({ ...finding, where }));
    same.verdicts = worstFirst([
      ...same.verdicts,
      {
        host: 'any',
        severity,
        effect: 'may refuse it, since it breaks the specification.',
        basis: DOCUMENTED,
      },
    ]);
    if (RANK[severity] > RANK[same.severity]) same.severity = severity;
  }
}
