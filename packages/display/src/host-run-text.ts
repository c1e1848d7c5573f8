// What real hosts gave their models, as plain text.

import type { HostCall, HostRun, HostTool, ModelPart } from '@inspector/api/host-runs';
import { grouped } from '@inspector/checks/tokens';
import { hostLabel } from '@inspector/hosts/ids';
import { compactJson } from '@inspector/json/format';
import { formatBytes } from './format.ts';
import { oneLine, shortName, table } from './table.ts';

const MOST_TOOLS = 40;
const MOST_CHANGES = 8;
const OUTPUT_LINES = 15;
const RESULT_LENGTH = 2000;

const indented = (lines: string[]): string[] =>
  lines.flatMap((line) => line.split('\n')).map((line) => `  ${line}`.trimEnd());
const more = (count: number, noun: string): string[] =>
  count > 0 ? [`… and ${grouped(count)} more ${noun}, which --format json lists.`] : [];
const cut = (text: string): string =>
  text.length > RESULT_LENGTH
    ? `${text.slice(0, RESULT_LENGTH)}… (${grouped(text.length)} characters in all)`
    : text;

export const hostTitle = ({ host, version }: Pick<HostRun, 'host' | 'version'>): string =>
  [hostLabel(host), version].filter(Boolean).join(' ');

/** "5 kept, 2 changed, 1 dropped". */
export function toolCounts(tools: readonly Pick<HostTool, 'status'>[]): string {
  const counts = ['kept', 'changed', 'dropped'].flatMap((status) => {
    const { length } = tools.filter((tool) => tool.status === status);
    return length > 0 ? `${grouped(length)} ${status}` : [];
  });
  return counts.join(', ') || 'no tools';
}

export const dropText = ({ isAppOnly, reason }: HostTool): string =>
  isAppOnly
    ? 'It is only for an app, so the model is not meant to get it.'
    : `The model does not get it${reason === undefined ? ', and the host gives no reason' : `: ${reason}`}.`;

export function overviewLines(run: HostRun): string[] {
  const { state, message = '', hint, output, deferral, instructions, common } = run;
  const printed = output ? ['It printed:', ...indented(output.split('\n').slice(-OUTPUT_LINES))] : [];
  if (state !== 'done') return [message, ...(hint ? [hint] : []), ...printed];
  return [
    ...(common.length > 0 ? [`Every tool: ${oneLine(common.map(({ means }) => means).join(' '))}`] : []),
    ...(run.lateStart ? [run.lateStart] : []),
    ...(deferral ? [deferral.means] : []),
    ...(instructions ? [instructions.means] : []),
    ...printed,
  ];
}

export function toolLines(tool: HostTool): string[] {
  const changes = tool.changes.toSorted((a, b) => Number(b.isLoss) - Number(a.isLoss));
  const lines = tool.sent ? changes.slice(0, MOST_CHANGES).map(({ means }) => means) : [dropText(tool)];
  return [
    `${oneLine(tool.name)}: ${tool.status}`,
    ...indented([...lines.map(oneLine), ...more(changes.length - MOST_CHANGES, 'changes')]),
  ];
}

const partText = (part: ModelPart): string =>
  part.type === 'text'
    ? cut(part.text)
    : `[an image: ${part.mimeType}, ${formatBytes(Math.round((part.data.length * 3) / 4))}]`;

export function callLines({
  tool,
  received,
  answered,
  parts,
  isError,
  failure,
  changes,
}: HostCall): string[] {
  const lines = [
    ...(failure === undefined ? [] : [failure]),
    ...(received === undefined ? [] : [`The server received: ${cut(compactJson(received))}`]),
    ...(answered === undefined ? [] : [`The server answered: ${cut(compactJson(answered))}`]),
    ...(parts
      ? [`The model got${isError ? ', marked as an error' : ''}:`, ...indented(parts.map(partText))]
      : []),
    ...changes.map(({ means }) => oneLine(means)),
  ];
  return [`Call of ${oneLine(tool)}`, ...indented(lines)];
}

function runText(run: HostRun): string {
  const { state, tools, tokens, call } = run;
  const touched = tools.filter(({ status, changes }) => status !== 'kept' || changes.length > 0);
  const shown = touched.toSorted((a, b) => Number(!b.sent) - Number(!a.sent)).slice(0, MOST_TOOLS);
  const summary =
    state === 'done' ? `${toolCounts(tools)}; an estimated ${grouped(tokens)} tokens` : 'no result';
  const lines = [
    ...overviewLines(run),
    ...shown.flatMap(toolLines),
    ...more(touched.length - shown.length, 'tools'),
    ...(call ? callLines(call) : []),
  ];
  return [`${hostTitle(run)}: ${summary}`, ...indented(lines)].join('\n');
}

function matrixText(runs: HostRun[]): string[] {
  const done = runs.filter(({ state }) => state === 'done');
  const statuses = done.map(({ tools }) => new Map(tools.map(({ name, status }) => [name, status])));
  const rows = [...new Set(done.flatMap(({ tools }) => tools.map(({ name }) => name)))].map((name) => [
    shortName(name),
    ...statuses.map((ofHost) => ofHost.get(name) ?? '-'),
  ]);
  if (rows.length === 0) return [];
  const weight = (row: string[]): number =>
    row.includes('dropped', 1) ? 2 : Number(row.includes('changed', 1));
  const shown =
    rows.length > MOST_TOOLS ? rows.toSorted((a, b) => weight(b) - weight(a)).slice(0, MOST_TOOLS) : rows;
  const lines = [
    ...table([['', ...done.map(({ host }) => host)], ...shown]),
    ...more(rows.length - shown.length, 'tools'),
  ];
  return [['Real hosts', ...indented(lines)].join('\n')];
}

/** The sections of a check's report. */
export const hostRunsText = (runs: HostRun[]): string[] => [...runs.map(runText), ...matrixText(runs)];
