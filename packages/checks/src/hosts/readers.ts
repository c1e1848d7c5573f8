// Which parts of a schema each host reads.

import { isVisibleTo } from '@inspector/protocol/apps';
import type { Verdict } from './rule.ts';
import { type Node, rootOf, type Tool, type Walk } from './tool.ts';
import { isUnused } from './unused.ts';

const UNSEEN_BY_VSCODE = new Set('$defs definitions prefixItems propertyNames dependentSchemas'.split(' '));

export function isSeenByVsCode({ keyword, parent }: Node): boolean {
  return !UNSEEN_BY_VSCODE.has(keyword) && (!parent || isSeenByVsCode(parent));
}

const CODEX_HOLDERS = new Set(
  'items properties additionalProperties anyOf oneOf allOf $defs definitions'.split(' '),
);

const isHeldForCodex = ({ keyword, parent }: Node<unknown>): boolean =>
  !parent || (CODEX_HOLDERS.has(keyword) && isHeldForCodex(parent));

/** Codex removes unused definitions, and whatever is under a keyword that it does not know. */
export const isKeptByCodex = (node: Node<unknown>, walk: Walk): boolean =>
  isHeldForCodex(node) && !isUnused(node, walk);

/** Claude Code holds a schema to the 2020-12 meta-schema, unless it names another dialect. */
export function isCheckedByClaudeCode(walk: Walk): boolean {
  const { $schema } = rootOf(walk);
  return typeof $schema !== 'string' || $schema.includes('2020-12');
}

/** For a rule that covers app tools: verdicts that matter only if a model is meant to get the tool. */
export const ifForModel = ({ value }: Tool, ...verdicts: (Verdict | false)[]): Verdict[] =>
  isVisibleTo(value, 'model') ? verdicts.filter((verdict) => verdict !== false) : [];
