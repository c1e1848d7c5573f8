import { entriesOf, kindAt, objectText } from '@inspector/json/text';
import { META } from './constants.ts';

/** The members of `_meta` that a connection writes afresh for each request. */
export const RENEWED: ReadonlySet<unknown> = new Set([
  'progressToken',
  META.protocolVersion,
  META.clientInfo,
  META.clientCapabilities,
]);

export function withoutRenewed(params: string): string {
  const members = entriesOf(params).map(([key, value]): [string | number, string | undefined] => {
    if (key !== '_meta' || kindAt(value) !== 'object') return [key, value];
    const kept = entriesOf(value).filter(([name]) => !RENEWED.has(name));
    return [key, kept.length === 0 ? undefined : objectText(kept)];
  });
  return objectText(members);
}
