// Runs before each file. Only a fixture is told when its worker ends.

import { test } from 'vitest';
import { endWorker } from './lifetime.ts';

test
  // oxlint-disable-next-line no-empty-pattern -- Vitest reads the fixtures that are needed from this pattern.
  .extend('worker', { scope: 'worker' }, ({}, { onCleanup }) => onCleanup(endWorker))
  .beforeAll(({ worker }) => worker);
