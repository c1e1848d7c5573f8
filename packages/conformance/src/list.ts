import { didYouMean } from '@inspector/display/suggest';
import { CONFORMANCE_PREFIX } from '@inspector/api/conformance';
import { InspectorError } from '@inspector/errors/error';
import type { Check } from './check.ts';
import { AUTHORIZATION_CHECKS } from './checks/authorization.ts';
import { DEPLOYMENT_CHECKS } from './checks/deployment.ts';
import { HANDSHAKE_CHECKS } from './checks/handshake.ts';
import { HEADER_CHECKS } from './checks/headers.ts';
import { HTTP_CHECKS } from './checks/http.ts';
import { JSON_RPC_CHECKS } from './checks/json-rpc.ts';
import { LIST_CHECKS } from './checks/lists.ts';
import { NOTIFICATION_CHECKS } from './checks/notifications.ts';
import { SESSION_CHECKS } from './checks/sessions.ts';
import { STATELESS_CHECKS } from './checks/stateless.ts';
import { STDIO_CHECKS } from './checks/stdio.ts';
import { UNKNOWN_NAME_CHECKS } from './checks/unknown-names.ts';

export const CHECK_GROUPS: Record<string, Check[]> = {
  'The handshake': HANDSHAKE_CHECKS,
  'Requests without a handshake': STATELESS_CHECKS,
  'JSON-RPC': JSON_RPC_CHECKS,
  Lists: LIST_CHECKS,
  'Unknown names': UNKNOWN_NAME_CHECKS,
  'Logs and subscriptions': NOTIFICATION_CHECKS,
  stdio: STDIO_CHECKS,
  'Streamable HTTP': HTTP_CHECKS,
  Sessions: SESSION_CHECKS,
  'Mirrored headers': HEADER_CHECKS,
  Deployment: DEPLOYMENT_CHECKS,
  Authorization: AUTHORIZATION_CHECKS,
};

export const CHECKS: readonly Check[] = Object.values(CHECK_GROUPS).flat();

/** The id of a check, from that or from the rule of its finding. Throws if there is none. */
export function checkNamed(name: string): string {
  const ids = CHECKS.map(({ id }) => id);
  const id = name.trim().replace(CONFORMANCE_PREFIX, '');
  if (ids.includes(id)) return id;
  throw new InspectorError(`There is no conformance check '${name}'.`, {
    hint: didYouMean(id, ids) ?? `The checks: ${ids.join(', ')}`,
  });
}
