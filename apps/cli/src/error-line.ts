import type { Secrets } from '@inspector/secrets/secrets';
import { objectText } from '@inspector/json/text';
import { compactJson } from '@inspector/json/format';
import type { CliError } from './cli-error.ts';

export function errorText({ message, details }: CliError): string {
  return [`error: ${message}`, ...(details.hint ? [`  ${details.hint}`] : [])].join('\n');
}

/** The one line of JSON that ends stderr when `--cli` fails. */
export function errorLine({ message, details }: CliError, secrets?: Secrets): string {
  const { code = 'error', rpcJson, ...rest } = details;
  const members = { message, ...rest };
  const texts = Object.entries(secrets?.maskStrings(members) ?? members).map(
    ([key, value]): [string, string | undefined] => [key, JSON.stringify(value)],
  );
  const rpc = rpcJson && compactJson(secrets?.mask(rpcJson) ?? rpcJson);
  return `{"error":${objectText([['code', `"${code}"`], ...texts, ['rpc', rpc]])}}`;
}
