import { join } from 'node:path';
import { NODE, ROOT } from '../support/process.ts';

export const SUITE = join(ROOT, 'test/node_modules/@modelcontextprotocol/conformance');
/** The suite needs Node 22. */
export const suiteNode =
  process.env.TEST_NODE ?? (Number.parseInt(process.versions.node) >= 22 ? NODE : undefined);
