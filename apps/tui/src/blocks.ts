// Results, failures and findings as texts for a pager.

import { formatBytes } from '@inspector/display/format';
import type { Part } from '@inspector/display/part';
import { SEVERITY_LABELS } from '@inspector/protocol/severity';
import type { Finding } from '@inspector/protocol/finding';
import { depthOf, parseJson, MAX_JSON_DEPTH } from '@inspector/json/text';
import { formatJson } from '@inspector/json/format';
import type { Failure } from '@inspector/protocol/status';
import { SEVERITY_TONES } from './text/line.ts';
import type { Block } from './text/pager.ts';

const STEP_LOOKS = { ok: ['✓', 'good'], failed: ['✗', 'bad'], skipped: ['–', 'muted'] } as const;

export const laidOut = (text: string): string =>
  parseJson(text) === undefined || depthOf(text) > MAX_JSON_DEPTH ? text : formatJson(text);

export function partBlocks(parts: Part[]): Block[] {
  return parts.flatMap(({ kind, label, text, base64 = '', uri, mimeType, note, failed }): Block[] => {
    const size = kind === 'binary' && formatBytes(Buffer.byteLength(base64, 'base64'));
    const head = [label, uri, mimeType, size, note].filter(Boolean).join(' · ');
    const body: Block = [kind === 'json' ? laidOut(text) : text];
    return parts.length === 1 && head === 'text' ? [body] : [[head, failed ? 'bad' : 'muted'], body];
  });
}

export function findingBlocks(findings: readonly Finding[]): Block[] {
  return findings.flatMap(({ severity, message, where, fix }): Block[] => [
    [`${SEVERITY_LABELS[severity]}: ${message}`, SEVERITY_TONES[severity]],
    [`${where}: ${fix}`, 'muted'],
  ]);
}

export function failureBlocks({ message, hint = '', stderr = [], steps }: Failure): Block[] {
  return [
    [message, 'bad'],
    [hint],
    [stderr.join('\n')],
    ...steps.map(({ state, label, detail }): Block => {
      const [mark, tone] = STEP_LOOKS[state];
      return [`${mark} ${label}${detail ? `: ${detail}` : ''}`, tone];
    }),
  ];
}
