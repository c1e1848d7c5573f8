import { InspectorError, messageOf } from '@inspector/errors/error';
import { isRecord } from '@inspector/json/text';

function wordsOf(error: unknown): string {
  // OpenSSL's own message is a line of addresses and source files.
  if (isRecord(error) && 'library' in error && typeof error.reason === 'string')
    return `TLS: ${error.reason}`;
  return messageOf(error);
}

export function describe(error: unknown): { code: string; message: string } {
  // A tunnel wraps what went wrong in it.
  if (isRecord(error) && error.code === 'UND_ERR_PRX_TLS') return describe(error.cause);
  // Its code is ours, not the system's.
  if (error instanceof InspectorError) return { code: 'ERROR', message: error.message };
  const code = isRecord(error) && typeof error.code === 'string' ? error.code : 'ERROR';
  // One error for each address of the host.
  const parts: unknown[] = error instanceof AggregateError ? error.errors : [error];
  const text = parts.map((part) => wordsOf(part)).join('; ');
  return { code, message: text.includes(code) ? text : `${text} (${code})` };
}
