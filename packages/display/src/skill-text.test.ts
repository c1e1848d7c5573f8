import { expect, test } from 'vitest';
import { pathInSkill } from './skill-text.ts';

test.each([
  ['skill://a/docs/%E8%AB%8B%E6%B1%82%20a%23.md', 'docs/請求 a#.md'],
  ['skill://a/100%.md', '100%.md'],
  ['skill://a/b%2Fc.md', 'b%2Fc.md'],
  ['skill://other/b%20c.md', 'skill://other/b%20c.md'],
])('%s is shown as %s', (file, shown) => expect(pathInSkill('skill://a/SKILL.md', file)).toBe(shown));
