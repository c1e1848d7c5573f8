// A flood is nearly always of log messages that differ only in what no rule reads.

import { isRecord, MAX_JSON_DEPTH } from '@inspector/json/text';
import { LOG_LEVELS } from '@inspector/protocol/constants';

const LEVELS = new Set<unknown>(LOG_LEVELS);

/**
 * Whether a message is a log message with valid members and no others. Under one version and one set of
 * capabilities, the rules find the same in all of those.
 */
export function isPlainLog(text: string, value: unknown): boolean {
  if (text.length > 2 * MAX_JSON_DEPTH || !isRecord(value)) return false;
  const { jsonrpc, method, params } = value;
  if (method !== 'notifications/message' || jsonrpc !== '2.0' || !isRecord(params)) return false;
  const count = typeof params.logger === 'string' ? 3 : 2;
  return (
    LEVELS.has(params.level) &&
    params.data !== undefined &&
    Object.keys(params).length === count &&
    Object.keys(value).length === 3
  );
}
