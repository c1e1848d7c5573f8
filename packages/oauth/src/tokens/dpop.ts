// A DPoP token is of use only with its key, so the key is stored with it.

import { createPrivateKey, createPublicKey, KeyObject } from 'node:crypto';
import { DPOP_SUPPORTED_ALGS, DpopSession, generateDpopKeyPair } from '@modelcontextprotocol/client';
import { AuthError } from '../auth-error.ts';
import type { ServerMetadata } from '../steps/metadata.ts';
import type { DpopKey } from './records.ts';

export async function newDpopKey(server: ServerMetadata): Promise<DpopKey> {
  const listed = server.dpop_signing_alg_values_supported ?? [];
  const alg = DPOP_SUPPORTED_ALGS.find((each) => listed.length === 0 || listed.includes(each));
  if (!alg) throw new AuthError(`Inspector supports none of the DPoP algorithms ${listed.join(', ')}.`);
  const { privateKey, thumbprint } = await generateDpopKeyPair({ alg, extractable: true });
  return {
    alg,
    thumbprint,
    pem: String(KeyObject.from(privateKey).export({ type: 'pkcs8', format: 'pem' })),
  };
}

async function restore({ alg, thumbprint, pem }: DpopKey): Promise<DpopSession> {
  const { importJWK, importPKCS8 } = await import('jose');
  const known = DPOP_SUPPORTED_ALGS.find((each) => each === alg);
  const publicJwk = { ...createPublicKey(createPrivateKey(pem)).export({ format: 'jwk' }) };
  const [privateKey, publicKey] = await Promise.all([importPKCS8(pem, alg), importJWK(publicJwk, alg)]);
  if (!known || publicKey instanceof Uint8Array) throw new AuthError('The stored DPoP key is damaged.');
  return DpopSession.create({ keyPair: { alg: known, thumbprint, publicJwk, privateKey, publicKey } });
}

/** One signer for as long as the key stays, since it remembers each server's nonce. */
export class DpopSigners {
  #latest: { thumbprint: string; signer: Promise<DpopSession> } | undefined;

  async of(key: DpopKey | undefined): Promise<DpopSession | undefined> {
    if (!key) return undefined;
    if (this.#latest?.thumbprint !== key.thumbprint)
      this.#latest = { thumbprint: key.thumbprint, signer: restore(key) };
    return this.#latest.signer;
  }
}
