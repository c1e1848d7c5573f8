import { test } from 'vitest';
import { extensions } from '../support/extensions.ts';
import { hasTmux, openTui } from './tmux.ts';

test.runIf(hasTmux)('skills are verified within the budget, and their files are read', async () => {
  const target = extensions('crlf', 'good', 'late');
  const { sees, press } = openTui(['--skill-catalog-max-skills', '2', '--', ...target], { size: [120, 24] });
  await sees(/S skills/);
  press('S');
  await sees(/Skills \(3\)/);
  press('V');
  await sees(/crlf\/SKILL.md {2}failed[^]*good\/SKILL.md {2}verified[^]*late\/SKILL.md {2}incomplete/);
  press('d');
  await sees(/CRLF line ends/);
  press('q');
  press('Enter');
  await sees(/references\/guide.md {2}mismatch/);
  press('Enter');
  await sees(/日本語の手順/);
});
