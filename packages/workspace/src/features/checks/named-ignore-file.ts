import type { Server } from '../../server.ts';

/** From `--ignore-file`. It is apart from the code that reads the file, which is loaded on first use. */
export const namedIgnoreFiles = new WeakMap<Server, string>();
