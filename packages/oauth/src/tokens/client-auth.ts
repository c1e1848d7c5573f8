// How a client proves who it is at the token and revocation endpoints.

import { createPrivateKey, type KeyObject } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { decodeText } from '@inspector/config/decode';
import {
  type AddClientAuthentication,
  createPrivateKeyJwtAuth,
  selectClientAuthMethod,
} from '@modelcontextprotocol/client';
import { AuthError, toAuthError } from '../auth-error.ts';
import type { ServerMetadata } from '../steps/metadata.ts';
import type { Client } from './records.ts';

/** By the key's curve or type, the algorithms that it can sign with. */
const ALGORITHMS = new Map([
  ['prime256v1', ['ES256']],
  ['secp384r1', ['ES384']],
  ['secp521r1', ['ES512']],
  ['rsa', ['RS256', 'PS256', 'RS384', 'PS384', 'RS512', 'PS512']],
  ['ed25519', ['EdDSA']],
]);

export function authMethodOf(client: Client, server: ServerMetadata): string {
  if (client.privateKeyFile !== undefined) return 'private_key_jwt';
  if (client.secret === undefined) return 'none';
  const known = { client_id: client.id, client_secret: client.secret, redirect_uris: [] };
  return selectClientAuthMethod(
    { ...known, token_endpoint_auth_method: client.authMethod },
    server.token_endpoint_auth_methods_supported ?? [],
  );
}

async function readKey(file: string): Promise<KeyObject> {
  const pem = await readFile(file).catch((error: unknown) => {
    throw new AuthError(`The private key cannot be read: ${toAuthError(error).message}`);
  });
  try {
    return createPrivateKey(decodeText(pem, { fatal: false }));
  } catch {
    throw new AuthError(
      `${file} contains no private key that Inspector can use.`,
      'It must be in PEM format and have no passphrase.',
    );
  }
}

async function signedJwt(id: string, file: string, server: ServerMetadata): Promise<AddClientAuthentication> {
  const key = await readKey(file);
  const kind = key.asymmetricKeyDetails?.namedCurve ?? key.asymmetricKeyType ?? '';
  const possible = ALGORITHMS.get(kind) ?? [];
  const listed = server.token_endpoint_auth_signing_alg_values_supported;
  const alg = possible.find((each) => listed?.includes(each)) ?? possible[0];
  if (alg === undefined) throw new AuthError(`${file} contains a ${kind} key, which cannot sign a JWT.`);
  const privateKey = { ...key.export({ format: 'jwk' }) };
  return createPrivateKeyJwtAuth({ issuer: id, subject: id, privateKey, alg });
}

export function clientAuthentication(client: Client, server: ServerMetadata): AddClientAuthentication {
  const { id, secret = '', privateKeyFile } = client;
  const method = authMethodOf(client, server);
  return async (headers, params, ...rest) => {
    if (method === 'client_secret_basic') {
      // RFC 6749 has both parts URL-encoded, which the SDK leaves out.
      const pair = `${encodeURIComponent(id)}:${encodeURIComponent(secret)}`;
      return headers.set('authorization', `Basic ${btoa(pair)}`);
    }
    params.set('client_id', id);
    if (method === 'client_secret_post') params.set('client_secret', secret);
    if (privateKeyFile === undefined) return undefined;
    const sign = await signedJwt(id, privateKeyFile, server);
    return sign(headers, params, ...rest);
  };
}
