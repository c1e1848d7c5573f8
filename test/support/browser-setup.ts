// Runs before each file of browser tests.

import { afterEach } from 'vitest';
import { checkPages } from './browser.ts';

afterEach(checkPages);
