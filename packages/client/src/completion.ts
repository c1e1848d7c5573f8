import type { Suggestions } from '@inspector/api/features';
import { isRecord } from '@inspector/json/text';
import { failureText } from '@inspector/transport/reply';
import type { Connection } from './connection.ts';

/** The specification's limit. A longer answer is whole in the trace, with a finding. */
const MAX_VALUES = 100;

/** `params` is the text of JSON. */
export async function complete(connection: Connection, params: string): Promise<Suggestions> {
  const reply = await connection.call('completion/complete', params).reply;
  if (!('result' in reply)) return { values: [], error: failureText(reply) };
  const { values, total, hasMore } =
    isRecord(reply.result) && isRecord(reply.result.completion) ? reply.result.completion : {};
  if (!Array.isArray(values)) return { values: [], error: 'The result has no array at completion.values.' };
  const texts = values.filter((value) => typeof value === 'string');
  return {
    values: texts.slice(0, MAX_VALUES),
    total: typeof total === 'number' ? total : undefined,
    hasMore: hasMore === true || texts.length > MAX_VALUES,
  };
}
