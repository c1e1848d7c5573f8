// Judges the items of a whole list. Their paths count through all of its pages.

import { isRecord } from '@inspector/json/text';
import { appUriOf, declaredAppUri, FLAT_URI_KEY, uiMetaOf } from '@inspector/protocol/apps';
import { LIST_KINDS, type ListKind, LISTS } from '@inspector/protocol/constants';
import type { Finding } from '@inspector/protocol/finding';
import type { FindingId, KnownFinding } from './findings/finding.ts';
import { paramHeaderErrors } from './param-headers.ts';
import { ITEMS } from './spec/items.ts';
import { type SpecError, quote, Scan } from './spec/scan.ts';
import { check } from './spec/shape.ts';
import { JULY_2026, NOVEMBER_2025, rulesFor } from './spec/versions.ts';

export const NOUNS: Record<ListKind, string> = {
  tools: 'tool',
  resources: 'resource',
  resourceTemplates: 'resource template',
  prompts: 'prompt',
};

const ODD_TOOL_NAME: SpecError = {
  rule: 'tool-name',
  says: 'should be 1 to 128 ASCII letters, digits, underscores, hyphens or dots',
};

function duplicate(kind: ListKind, first: number): SpecError {
  const { key } = LISTS[kind];
  return {
    rule: 'duplicate-definition',
    severity: key === 'name' ? 'error' : 'warning',
    says: `is also used by ${kind}[${first}]`,
  };
}

function checkAppTool(tool: unknown, scan: Scan): void {
  if (!isRecord(tool) || tool._meta === undefined) return;
  const ui = uiMetaOf(tool) ?? {};
  const report = (rule: FindingId, says: string): void => scan.report({ rule, says }, '_meta');
  if (declaredAppUri(tool) !== undefined && appUriOf(tool) === undefined)
    report('app-uri', 'names an app whose URI does not begin with ui://, so hosts show no app');
  else if (appUriOf(tool) !== undefined && ui.resourceUri === undefined)
    report('app-flat-uri', `names its app only with the deprecated key "${FLAT_URI_KEY}"`);
  if ('csp' in ui || 'permissions' in ui)
    report('app-meta-on-tool', 'has ui.csp or ui.permissions, which hosts ignore on a tool');
  const { visibility = [] } = ui;
  if (!Array.isArray(visibility) || visibility.some((who) => who !== 'model' && who !== 'app'))
    report('app-visibility', 'has a ui.visibility that is not a list of "model" and "app"');
}

export function checkDefinitions(
  kind: ListKind,
  items: unknown[],
  version: string | undefined,
): (KnownFinding & { index: number })[] {
  const { key } = LISTS[kind];
  const rules = rulesFor(version);
  const firstWithName = new Map<string, number>();
  const findings: (KnownFinding & { index: number })[] = [];
  items.forEach((item, index) => {
    const name = isRecord(item) ? item[key] : undefined;
    const scan = new Scan(rules).about([kind, index], () =>
      typeof name === 'string' ? `the ${NOUNS[kind]} ${quote(name)}` : `the ${NOUNS[kind]} at index ${index}`,
    );
    if (typeof name === 'string') {
      const first = firstWithName.get(name);
      if (first === undefined) firstWithName.set(name, index);
      else scan.report(duplicate(kind, first), key);
      if (kind === 'tools' && rules >= NOVEMBER_2025 && !/^[\w.-]{1,128}$/.test(name))
        scan.report(ODD_TOOL_NAME, key);
    }
    if (kind === 'tools' && rules >= JULY_2026)
      for (const { path, ...error } of paramHeaderErrors(item)) scan.report(error, ...path);
    if (kind === 'tools') checkAppTool(item, scan);
    check(ITEMS[kind], item, scan);
    for (const finding of scan.findings) findings.push({ ...finding, index });
  });
  return findings;
}

/** Whether a finding is one that `checkDefinitions` gives. */
export const isAboutDefinition = ({ where }: Finding): boolean =>
  LIST_KINDS.some((kind) => where.startsWith(`${kind}[`));
