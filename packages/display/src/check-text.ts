// A check's report as plain text, for the command line and the TUI.

import { BASIS, cellOf, hostsLosingAll, verdictText } from '@inspector/checks/hosts/matrix';
import { hostLabel } from '@inspector/hosts/ids';
import { RULES } from '@inspector/checks/hosts/rules';
import { SAFETY_NOTICE } from '@inspector/checks/findings/safety';
import { grouped } from '@inspector/checks/tokens';
import { pathText } from '@inspector/json/text';
import {
  type CheckFinding,
  findingsOf,
  type IgnoredFinding,
  type Report,
  type TokenChange,
  tokensOf,
} from '@inspector/api/checks';
import { SEVERITY_LABELS } from '@inspector/protocol/severity';
import {
  adviceKey,
  countFindings,
  distinct,
  extentText,
  groupBy,
  groupFindings,
  type Place,
  placesOf,
} from './check-groups.ts';
import { conformanceText } from './conformance-text.ts';
import { diffLines } from './diff-text.ts';
import { plural } from './format.ts';
import { hostRunsText } from './host-run-text.ts';
import { unusedText } from './ignore-text.ts';
import { oneLine, shortName, table } from './table.ts';
import { differenceText, MOST_MOVED, moveText, totalText } from './token-change.ts';

const MOST_PLACES = 20;
const MOST_ROWS = 40;
const MOST_BARS = 5;
const BAR_WIDTH = 24;
const PATCH_LENGTH = 600;

/** What differs between findings of one kind. */
export function findingLines({ message, patch, command, exchange = [], diff }: CheckFinding): string[] {
  const evidence = [...exchange.map(oneLine), ...(diff ? diffLines(diff) : [])];
  const lines = [oneLine(message), ...evidence.map((line) => `  ${line}`)];
  if (patch) {
    const { path, json } = patch;
    const value = json !== undefined && json.length > PATCH_LENGTH ? `${json.slice(0, PATCH_LENGTH)}…` : json;
    lines.push(value === undefined ? `  Remove ${pathText(path)}` : `  Set ${pathText(path)} to ${value}`);
  }
  if (command)
    lines.push(
      `  Repeat${command.includes('[masked:') ? ', with each secret in place of its mask' : ''}: ${command}`,
    );
  return lines;
}

/** What findings of one kind share. */
function adviceLines({ rule, verdicts, fix, spec }: CheckFinding): string[] {
  const [source = spec] = RULES.get(rule)?.sources ?? [];
  return [...verdicts.map(verdictText), fix && `Fix: ${fix}`, source && `See: ${source}`].filter(
    (line): line is string => Boolean(line),
  );
}

const placeLines = (places: readonly Place<CheckFinding>[]): string[] =>
  places.flatMap(({ first, message, tools }) => {
    const [said = '', ...rest] = findingLines({ ...first, message });
    const names = `  ${tools.length > 1 ? 'Tools' : 'Tool'}: ${oneLine(tools.join(', '))}`;
    return [said, ...(tools.length > 0 ? [names] : []), ...rest];
  });

/** A block for each problem. Those with one place each and the same advice share a block, which counts them. */
export function findingsText(findings: readonly CheckFinding[]): string[] {
  const blocks = groupBy(groupFindings(findings), (group, index) =>
    group.length > 1 ? String(index) : adviceKey(group[0]),
  );
  return blocks.map((groups) => {
    const [group] = groups;
    const [first] = group;
    const extent = groups.length > 1 ? plural(groups.length, 'finding') : extentText(group);
    const places = groups.flatMap((each) => placesOf(each));
    // Each change, failed call and measured loss is news, unlike one more tool with the same flaw.
    const shown = /^(snapshot|probe|host|injection)-/.test(first.rule)
      ? places
      : places.slice(0, MOST_PLACES);
    const rest = places.length - shown.length;
    return [
      `${SEVERITY_LABELS[first.severity]} ${first.rule}${extent && ` (${extent})`}`,
      ...placeLines(shown),
      ...(rest > 0 ? [`… and ${grouped(rest)} more, which --check --format json lists.`] : []),
      ...adviceLines(first),
    ].join('\n  ');
  });
}

export function ignoredText(ignored: readonly IgnoredFinding[]): string[] {
  return groupFindings(ignored).map((group) => {
    const [{ severity, rule }] = group;
    const extent = extentText(group);
    return [
      `ignored ${SEVERITY_LABELS[severity]} ${rule}${extent && ` (${extent})`}`,
      ...groupBy(group, ({ reason }) => reason).flatMap((same) => [
        ...placeLines(placesOf(same)),
        `Reason: ${oneLine(same[0].reason)}`,
      ]),
    ].join('\n  ');
  });
}

/** Only the rows and columns that have something in them. */
function matrixText(report: Report): string {
  const { hosts, tools, others, unchecked } = report;
  const findings = findingsOf(report);
  const losing = hostsLosingAll(findings);
  const matters = ({ severity }: { severity: string }): boolean => severity !== 'info';
  const touched = new Set(
    findings.flatMap(({ verdicts }) => verdicts.filter(matters).map(({ host }) => host)),
  );
  const columns = hosts.filter((host) => touched.has(host));
  const all = [{ name: '(server)', findings: others }, ...tools];
  const rows = all.filter((row) => row.findings.some(matters));
  const shown = rows
    .toSorted(
      (a, b) =>
        Number(b.findings.some(({ severity }) => severity === 'error')) -
        Number(a.findings.some(({ severity }) => severity === 'error')),
    )
    .slice(0, MOST_ROWS)
    .map((row) => [
      shortName(row.name),
      ...columns.map((host) => cellOf(host, row.findings, losing).replace('info', 'ok')),
    ]);
  const names = (chosen: typeof hosts): string => chosen.map((host) => hostLabel(host)).join(', ');
  const exception = report.ignored?.length ? ', apart from what is ignored,' : '';
  const unknown = new Set(report.hostRuns?.flatMap(({ host, state }) => (state === 'done' ? [] : host)));
  const untouched = hosts.filter((host) => host !== 'any' && !touched.has(host) && !unknown.has(host));
  return [
    'Hosts',
    ...(shown.length > 0 ? table([['', ...columns], ...shown]) : []),
    ...(rows.length > shown.length ? [`… and ${grouped(rows.length - shown.length)} more tools.`] : []),
    ...(losing.size > 0 ? [`Every tool is lost in: ${names(hosts.filter((host) => losing.has(host)))}`] : []),
    ...(unchecked === undefined ? [] : [`Not everything was checked. ${oneLine(unchecked)}`]),
    ...(untouched.length > 0 && unchecked === undefined
      ? [`No ${touched.has('any') ? 'other ' : ''}known problem${exception} in: ${names(untouched)}`]
      : []),
    BASIS,
  ].join('\n  ');
}

function tokensText(report: Report): string {
  const largest = report.tools.toSorted((a, b) => b.tokens - a.tokens).slice(0, MOST_BARS);
  const most = largest[0]?.tokens ?? 1;
  const bars = largest.map((tool) => [
    shortName(tool.name),
    grouped(tool.tokens).padStart(grouped(most).length),
    '#'.repeat(Math.ceil((BAR_WIDTH * tool.tokens) / most)),
  ]);
  return [`Context: an estimated ${grouped(tokensOf(report))} tokens`, ...table(bars)].join('\n  ');
}

export function tokenChangeText(change: TokenChange): string {
  const moved = change.tools.slice(0, MOST_MOVED);
  const width = Math.max(...moved.map((tool) => differenceText(tool).length));
  const rest = change.tools.length - moved.length;
  return [
    totalText(change),
    ...table(
      moved.map((tool) => [shortName(tool.name), differenceText(tool).padStart(width), moveText(tool)]),
    ),
    ...(rest > 0 ? [`… and ${plural(rest, 'more tool')}.`] : []),
  ].join('\n  ');
}

export function summaryText(report: Report): string {
  const { error, warning, info } = countFindings(findingsOf(report));
  const counts = [plural(error, 'error'), plural(warning, 'warning'), plural(info, 'note')];
  const { length } = distinct(report.ignored ?? []);
  const ignored = length > 0 ? `; ${grouped(length)} ignored` : '';
  const tools = report.isConformanceOnly ? '' : `${plural(report.tools.length, 'tool')}; `;
  return `${oneLine(report.server)}: ${tools}${counts.join(', ')}${ignored}.`;
}

function ignoreNotes({ ignored = [], ignoreFile, unusedIgnores = [] }: Report, areShown: boolean): string[] {
  if (ignoreFile?.error !== undefined) return [`Nothing was ignored. ${ignoreFile.error}`];
  const count = plural(distinct(ignored).length, 'finding');
  const hint = areShown ? '' : ' Add --show-ignored for the list, with reasons.';
  return [
    ...(ignoreFile && ignored.length > 0 ? [`${ignoreFile.path} ignores ${count}.${hint}`] : []),
    ...unusedIgnores.map(unusedText),
  ];
}

export function textReport(report: Report, { showsIgnored = false } = {}): string {
  const { ignored = [], tokenChange, hostRuns = [], conformance, isConformanceOnly, notes } = report;
  const ending = [
    ...notes,
    ...(isConformanceOnly ? [] : [SAFETY_NOTICE]),
    ...ignoreNotes(report, showsIgnored).map(oneLine),
    summaryText(report),
  ];
  return [
    ...findingsText(findingsOf(report)),
    ...(showsIgnored ? ignoredText(ignored) : []),
    ...(isConformanceOnly ? [] : [matrixText(report), tokensText(report)]),
    ...(tokenChange ? [tokenChangeText(tokenChange)] : []),
    ...hostRunsText(hostRuns),
    ...(conformance ? [conformanceText(conformance)] : []),
    ending.join('\n'),
  ].join('\n\n');
}
