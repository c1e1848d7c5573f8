import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/**
 * The text of a user's file: UTF-8, or the encoding that its byte order mark names.
 * Invalid bytes throw, since a password with U+FFFD in it is wrong, and writing it back would lose them.
 */
export function decodeText(bytes: Uint8Array | ArrayBuffer, { fatal = true } = {}): string {
  return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal }).decode(bytes);
}
