import { fromBase64 as decode, toBase64 } from '@exodus/bytes/base64.js';

/** `undefined` if the text is not base64. Line breaks are allowed, as in browsers. */
export function fromBase64(base64: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    return decode(base64.replaceAll(/[\t\n\f\r ]/g, ''));
  } catch {
    return undefined;
  }
}

export const textToBase64 = (text: string): string => toBase64(new TextEncoder().encode(text));
