// How an error ends a command: its text, its line of JSON and its exit code.

import type { ErrorCode, InspectorError } from '@inspector/errors/error';
import { objectText } from '@inspector/json/text';
import { compactJson } from '@inspector/json/format';

/** An error whose code is not listed exits 1. */
export const EXITS: readonly { status: number; meaning: string; codes: ErrorCode[] }[] = [
  { status: 0, meaning: 'Success', codes: [] },
  {
    status: 1,
    meaning: 'Wrong usage, a failed request, or any other error',
    codes: [
      'error',
      'not_found',
      'output_write_failed',
      'output_not_raw',
      'load_baseline_mismatch',
      'load_baseline_invalid',
      'load_args_invalid',
      'load_scenario_invalid',
      'load_flag_conflict',
      'skills_unsupported',
      'events_unsupported',
      'event_type_not_found',
      'delivery_mode_unsupported',
      'internal_error',
    ],
  },
  { status: 2, meaning: 'The tool has no MCP App (--app-info)', codes: ['no_app'] },
  {
    status: 3,
    meaning: 'The server requires credentials',
    codes: ['auth_required', 'auth_wait_timeout', 'no_stored_token'],
  },
  {
    status: 4,
    meaning: 'The server is unreachable, or did not answer the handshake',
    codes: ['unreachable'],
  },
  {
    status: 5,
    meaning: 'The tool returned an error, or does not exist',
    codes: ['tool_is_error', 'tool_not_found'],
  },
  { status: 6, meaning: 'A check or a test failed', codes: ['check_failed'] },
  {
    status: 7,
    meaning: 'A named connection waits for an answer or a sign-in, or a skill failed --verify',
    codes: ['input_required', 'skills_nonconformant'],
  },
  {
    status: 8,
    meaning: '--verify reached a limit before it had read everything',
    codes: ['skills_incomplete'],
  },
  { status: 9, meaning: 'A skill has no digests (--require-digests)', codes: ['skills_unverifiable'] },
  {
    status: 10,
    meaning: 'A load test exceeded a threshold',
    codes: [
      'load_error_rate_exceeded',
      'load_p50_exceeded',
      'load_p95_exceeded',
      'load_p99_exceeded',
      'load_throughput_below',
      'load_regression',
    ],
  },
  { status: 13, meaning: '--verify found no skills', codes: ['skills_empty'] },
];

export const exitCodeOf = ({ code }: InspectorError): number =>
  EXITS.find(({ codes }) => codes.includes(code))?.status ?? 1;

export function errorText({ message, hint }: InspectorError): string {
  return [`error: ${message}`, ...(hint ? [`  ${hint.replaceAll('\n', '\n  ')}`] : [])].join('\n');
}

/** The one line of JSON that ends stderr when a one-shot command fails. */
export function errorLine(
  { code, message, hint, details }: InspectorError,
  mask = (text: string): string => text,
): string {
  const { rpcJson, reason, ...rest } = details;
  const members = { message, hint, cause: reason, ...rest };
  const masking = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? mask(value) : value;
  const texts = Object.entries(members).map(([key, value]): [string, string | undefined] => [
    key,
    JSON.stringify(value, masking),
  ]);
  const rpc = rpcJson && compactJson(mask(rpcJson));
  return `{"error":${objectText([['code', `"${code}"`], ...texts, ['rpc', rpc]])}}`;
}
