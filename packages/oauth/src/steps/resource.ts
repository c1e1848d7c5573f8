// Where a server's resource metadata is, and whether a document is that server's.

import { isWebUrl } from '@inspector/config/urls';
import { checkResourceAllowed } from '@modelcontextprotocol/client';

const WELL_KNOWN = '/.well-known/oauth-protected-resource';

export const resourceMetadataUrls = ({ origin, pathname }: URL): string[] => [
  ...new Set([origin + WELL_KNOWN + pathname.replace(/\/$/, ''), origin + WELL_KNOWN]),
];

export const isMetadataFor = (server: URL, resource: unknown): boolean =>
  typeof resource === 'string' &&
  isWebUrl(resource) &&
  checkResourceAllowed({ requestedResource: server, configuredResource: resource });

/** For the `resource` parameter. A query may hold a key, which the authorization server must not get. */
export const canonicalUri = ({ origin, pathname }: URL): string =>
  pathname === '/' ? origin : origin + pathname;
