import { isUtf8 } from 'node:buffer';
import type { Payload } from '@inspector/events/events';

export function payloadOf(bytes: Buffer): Payload {
  const text = bytes.toString();
  return isUtf8(bytes) ? { text } : { text, base64: bytes.toString('base64') };
}

export function bytesOf({ text, base64 }: Payload): Buffer {
  return base64 === undefined ? Buffer.from(text) : Buffer.from(base64, 'base64');
}
