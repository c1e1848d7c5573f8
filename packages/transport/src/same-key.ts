import { createHash, timingSafeEqual } from 'node:crypto';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** In constant time, whatever the lengths. */
export const isSameKey = (given: string, wanted: string): boolean =>
  timingSafeEqual(digest(given), digest(wanted));
