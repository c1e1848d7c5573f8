import { expect, test } from 'vitest';
import { CollectedBytes } from './collected-bytes.ts';

test('bytes stay whole through each step of growth and past the limit, and few reserve little', () => {
  const parts = Array.from({ length: 30 }, (_, index) => Buffer.alloc(700_001, index));
  const collected = new CollectedBytes(20_000_000);
  for (const [index, part] of parts.entries()) {
    collected.add(part);
    if (index === 1) expect(collected.joined().buffer.maxByteLength).toBeLessThan(12_000_000);
    expect(collected.joined().equals(Buffer.concat(parts.slice(0, index + 1)))).toBe(true);
  }
});
