// The JSON-RPC around every message. Whether a response names the right request is a matter of pairing.

import { isRecord } from '@inspector/json/text';
import { clientCapabilities, identifier } from './common.ts';
import type { Scan } from './scan.ts';
import {
  anyObject,
  anything,
  arrayOf,
  check,
  checkAt,
  integer,
  type Members,
  object,
  oneOf,
  refine,
  type Shape,
  string,
} from './shape.ts';
import { JULY_2026 } from './versions.ts';

function envelope(members: Members): Shape {
  const jsonrpc = {
    ...oneOf('2.0'),
    whenMissing: 'Add "jsonrpc": "2.0". Real hosts discard a message without it.',
  };
  const names = new Set(['jsonrpc', ...Object.keys(members).map((key) => key.replace('?', ''))]);
  return refine(object({ jsonrpc, ...members }), (message, scan) => {
    for (const key in isRecord(message) ? message : {}) {
      if (!names.has(key))
        scan.report({ rule: 'envelope-extra', says: 'is not a member of a JSON-RPC message' }, key);
    }
  });
}

const ERROR_DATA = new Map<unknown, Shape>([
  [-32_021, object({ data: object({ requiredCapabilities: clientCapabilities }) })],
  [-32_022, object({ data: object({ supported: arrayOf(string), requested: string }) })],
]);
const REPLACED_CODES = new Map<unknown, string>([
  [-32_002, 'Use -32602 for a resource that does not exist.'],
  [-32_042, 'Answer with an input_required result that contains the elicitation.'],
]);

function inspectModernError(error: unknown, scan: Scan): void {
  if (scan.version < JULY_2026 || !isRecord(error) || typeof error.code !== 'number') return;
  const { code } = error;
  const data = ERROR_DATA.get(code);
  if (data) check(data, error, scan);
  const isReserved = code >= -32_099 && code < -32_022;
  const fix = REPLACED_CODES.get(code);
  if (!fix && !isReserved) return;
  const says = `is ${code}, which protocol ${scan.version} forbids`;
  scan.report({ rule: 'error-code-reserved', says, fix }, 'code');
}

const error = {
  ...refine(object({ code: integer, message: string }), inspectModernError),
  expected: 'an object such as {"code": -32603, "message": "…"}',
};

const call: Members = { method: string, 'params?': anyObject };
export const requestEnvelope = envelope({ ...call, id: identifier });
export const notificationEnvelope = envelope(call);

export const responseEnvelope = refine(
  envelope({ 'id?': anything, 'result?': anything, 'error?': anything }),
  (response, scan) => {
    if (!isRecord(response)) return;
    const rule = 'envelope-outcome';
    if ('result' in response && 'error' in response) {
      scan.report({ rule, says: 'has both result and error' });
    } else if (!('result' in response || 'error' in response)) {
      const fix =
        'Send "result": {} when there is nothing to return. JSON.stringify drops a result that is undefined.';
      scan.report({ rule, says: 'has neither result nor error', fix });
    }
    if (response.error === undefined || (response.error === null && 'result' in response)) return;
    checkAt('error', error, response.error, scan);
  },
);
