// Replaces packages/secrets/src/token-rules.ts. Parsing the rules would slow every start, few starts
// need them, and masking cannot wait for an `import()`.

import { createRequire } from 'node:module';

export const loadRules = () => createRequire(import.meta.url)('./token-rules.cjs').loadRules();
