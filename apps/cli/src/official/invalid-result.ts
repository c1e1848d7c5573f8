// The results for which the official Inspector exits 1: it refuses them, or it never sees them and times out.
// Scripts rely on that, and just as much on its exit code 0 for the errors that it lets pass.

import { InspectorError } from '@inspector/errors/error';
import type { Era } from '@inspector/protocol/constants';
import type { Finding } from '@inspector/protocol/finding';

const REFUSED =
  /^(?:output-(?:schema|missing|format)|result-type|envelope-(?:outcome|extra|batch)|response-id-wrong|stdout-(?:glued|bom)|framing-.+|http-content-type|sse-(?:event-name|unfinished|no-data-field))$/;

/** It reads every version as the latest, and base64 as `atob` does. */
const LENIENT = /is "(?:audio|resource_link)", which|has no padding|character \d+ is "(?: |\\[nrt])"/;

function isRefused({ rule, severity, message, where }: Finding, era: Era): boolean {
  if (!rule.startsWith('spec-')) return REFUSED.test(rule);
  // It leaves an invalid item out of a list, and ignores an invalid notification.
  if (severity !== 'error' || !/^(?:result|jsonrpc)\b/.test(where)) return false;
  if (rule === 'spec-missing') return era === 'modern' || where !== 'result.content';
  return !rule.startsWith('spec-uri') && where !== 'result.structuredContent' && !LENIENT.test(message);
}

export function invalidResultError(findings: readonly Finding[], era: Era): InspectorError | undefined {
  const found = findings.find((finding) => isRefused(finding, era));
  return found && new InspectorError(`Invalid result: ${found.message}`, { hint: found.fix });
}
