import { toBase64 } from '@exodus/bytes/base64.js';
import { latin1fromString } from '@exodus/bytes/single-byte.js';

/** `undefined` if the text is not base64. It accepts what the SDK and browsers do, such as line breaks. */
export function fromBase64(base64: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    return latin1fromString(atob(base64));
  } catch {
    return undefined;
  }
}

export const textToBase64 = (text: string): string => toBase64(new TextEncoder().encode(text));
