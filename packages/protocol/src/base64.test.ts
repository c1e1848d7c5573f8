import { expect, test } from 'vitest';
import { fromBase64 } from './base64.ts';

test.each([
  ['QUL/', [65, 66, 255]],
  ['QU\r\nI=', [65, 66]],
  ['QUI', [65, 66]],
  // Data that was cut short has bits left over.
  ['QUJ', [65, 66]],
  ['QR==', [65]],
])('%j is base64', (text, bytes) => expect([...fromBase64(text)]).toEqual(bytes));

test.each(['Q', 'QU_-', 'data:,QUI=', '茶'])('%j is not', (text) => expect(fromBase64(text)).toBeUndefined());
