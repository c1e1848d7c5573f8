import type { Coverage } from '@inspector/api/tests';
import { plural } from './format.ts';
import { KINDS } from './kinds.ts';

/** Such as "3 of 5 tools". */
export const coverageText = ({ kind, total, untested }: Coverage): string =>
  `${(total - untested.length).toLocaleString('en')} of ${plural(total, KINDS[kind].noun)}`;
