// How an error ends a command: its text, its line of JSON and its exit code.

import type { ErrorCode, InspectorError } from '@inspector/errors/error';
import { objectText } from '@inspector/json/text';
import { compactJson } from '@inspector/json/format';
import type { Secrets } from '@inspector/secrets/secrets';

const EXIT_CODES: Partial<Record<ErrorCode, number>> = {
  no_app: 2,
  auth_required: 3,
  auth_wait_timeout: 3,
  no_stored_token: 3,
  unreachable: 4,
  tool_is_error: 5,
  tool_not_found: 5,
  check_failed: 6,
};

export const exitCodeOf = ({ code }: InspectorError): number => EXIT_CODES[code] ?? 1;

export function errorText({ message, hint }: InspectorError): string {
  return [`error: ${message}`, ...(hint ? [`  ${hint}`] : [])].join('\n');
}

/** The one line of JSON that ends stderr when `--cli` fails. */
export function errorLine({ code, message, hint, details }: InspectorError, secrets?: Secrets): string {
  const { rpcJson, reason, ...rest } = details;
  const members = { message, hint, cause: reason, ...rest };
  const texts = Object.entries(secrets?.maskStrings(members) ?? members).map(
    ([key, value]): [string, string | undefined] => [key, JSON.stringify(value)],
  );
  const rpc = rpcJson && compactJson(secrets?.mask(rpcJson) ?? rpcJson);
  return `{"error":${objectText([['code', `"${code}"`], ...texts, ['rpc', rpc]])}}`;
}
