// The build for Node puts tooling/token-rules.mjs in place of this file.

import { rules } from '@secretlint/secretlint-rule-preset-recommend';

export const loadRules = (): typeof rules => rules;
