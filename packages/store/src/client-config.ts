// The official Inspector's client.json: one identity provider and one client metadata document for all servers.
// It is only read.

import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { OAUTH_SETTINGS, type OAuthSettings } from '@inspector/config/oauth-settings';
import { InspectorError } from '@inspector/errors/error';
import { expandHome } from './paths.ts';
import { parseJsonc } from './syntax/jsonc.ts';
import { flag, object, read, word } from './syntax/values.ts';
import { isMissing, readTextFile } from './text-file.ts';

const FILE = object({
  enterpriseManagedAuth: object({
    enabled: flag,
    idp: object({ issuer: word, clientId: word, clientSecret: word }),
  }),
  cimd: object({ enabled: flag, clientMetadataUrl: word }),
});

export type ClientConfig = Pick<
  OAuthSettings,
  'idpIssuer' | 'idpClientId' | 'idpClientSecret' | 'clientMetadataUrl'
>;

function settingsIn(file: unknown): ClientConfig {
  const { enterpriseManagedAuth: enterprise, cimd } = read(FILE, file ?? {});
  const idp = enterprise?.enabled === false ? undefined : enterprise?.idp;
  const clientMetadataUrl = cimd?.enabled ? cimd.clientMetadataUrl : undefined;
  const issuerError = idp?.issuer && OAUTH_SETTINGS.idpIssuer.check(idp.issuer);
  if (issuerError) throw new InspectorError(`"enterpriseManagedAuth.idp.issuer" ${issuerError}.`);
  const urlError = clientMetadataUrl && OAUTH_SETTINGS.clientMetadataUrl.check(clientMetadataUrl);
  if (urlError) throw new InspectorError(`"cimd.clientMetadataUrl" ${urlError}.`);
  return {
    idpIssuer: idp?.issuer,
    idpClientId: idp?.clientId,
    idpClientSecret: idp?.clientSecret,
    clientMetadataUrl,
  };
}

/** Only a file that is `given` has to exist. */
export async function readClientConfig(given: string | undefined): Promise<ClientConfig> {
  const chosen = given ?? process.env.MCP_CLIENT_CONFIG_PATH?.trim();
  const path = chosen ? resolve(expandHome(chosen)) : join(homedir(), '.mcp-inspector/storage/client.json');
  const text = await readTextFile(path).catch((error: unknown) => {
    if (given === undefined && isMissing(error)) return '';
    throw error;
  });
  const file = parseJsonc(text, path);
  try {
    return settingsIn(file);
  } catch (error) {
    throw error instanceof InspectorError ? new InspectorError(`${path}: ${error.message}`) : error;
  }
}
