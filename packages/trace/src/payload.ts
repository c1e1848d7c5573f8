// The bytes of an event, which need not be UTF-8.

import { isUtf8 } from 'node:buffer';
import type { Payload } from '@inspector/events/events';

export function payloadOf(bytes: Buffer): Payload {
  const text = bytes.toString();
  return isUtf8(bytes) ? { text } : { text, base64: bytes.toString('base64') };
}

export function bytesOf({ text, base64 }: Payload): Buffer {
  return base64 === undefined ? Buffer.from(text) : Buffer.from(base64, 'base64');
}

/** For a body that is not UTF-8. Its bytes are given up if a secret that is not ASCII would stay in them. */
export function maskedBytes(base64: string, mask: (text: string) => string): string | undefined {
  const bytes = Buffer.from(mask(Buffer.from(base64, 'base64').toString('latin1')), 'latin1');
  const text = bytes.toString();
  return mask(text) === text ? bytes.toString('base64') : undefined;
}

/** JSON can hold half of a surrogate pair, but a URL, protobuf and most readers of JSON cannot. */
export const wellFormed = (text: string): string => text.replaceAll(/\p{Cs}/gu, '\uFFFD');
