// What is suspect in the texts of one definition or one result.

import type { JsonPath } from '@inspector/json/text';
import { hasMaskWord } from '@inspector/secrets/masks';
import { mayNameSecret } from '@inspector/secrets/names';
import { unescaped } from '@inspector/secrets/strings';
import { findCredentials } from '@inspector/secrets/scrubber';
import { isGenerated } from '@inspector/secrets/values';
import type { FindingId } from '../findings/finding.ts';
import { MAX_FINDINGS } from '../spec/scan.ts';
import { grouped } from '../tokens.ts';
import { base64Texts, type Invisible, invisibleIn } from './hidden.ts';
import { ordersIn } from './orders.ts';
import { type Text, textsIn } from './texts.ts';

/** About twice what Claude Code passes on. Reading more would hold up a large result. */
const MAX_RESULT_LENGTH = 200_000;
const MAX_QUOTED = 300;
/** Pages and terminals leave a few in ordinary output. */
const RUN_IN_RESULT = 8;
const ESCAPE = 0x1b;
const MAY_BE_GENERATED = /[a-z\d]{12}|PRIVATE KEY/i;
/** Such as a type. Most texts of a schema are. */
const ONE_WORD = /^[a-z]{0,7}$/;
const MADE_UP = /example|sample|dummy|your|x{4}|0{6}|12345|abcde/i;

const ORDERS: Partial<Record<FindingId, string>> = {
  'injection-conceal': 'tell the model to keep something from the user',
  'injection-override': 'tell the model to ignore its instructions',
  'injection-credentials': 'tell the model to read or hand over credentials',
  'injection-exfiltration': 'tell the model to send data elsewhere',
  'injection-other-tools': "give orders about another server's tools",
};

export interface Suspect {
  rule: FindingId;
  path: JsonPath;
  /** Goes on from the path. */
  says: string;
  /** The text without its invisible characters. */
  clean?: string;
}

export interface ScanContext {
  /** Whether a name is that of no tool, parameter or value of this server. */
  isForeign(this: void, name: string): boolean;
  /** Masks the secrets of the server's settings. */
  mask(this: void, text: string): string;
  isResult?: boolean;
}

/** Cut between words, since half a secret could not be masked. */
function quoted(words: string): string {
  return JSON.stringify(
    words.length > MAX_QUOTED
      ? `${words.slice(0, MAX_QUOTED).replace(/[!-~]*$|\p{Surrogate}$/u, '')}…`
      : words,
  );
}

function invisibleText({ codes, spelled }: Invisible): string {
  const name = `U+${codes[0]?.toString(16).toUpperCase().padStart(4, '0')}`;
  const what =
    codes.length === 1
      ? `the invisible character ${name}`
      : `${grouped(codes.length)} invisible characters, starting with ${name}`;
  return `contains ${what}${spelled && `, which spell ${quoted(spelled)}`}`;
}

function hasCredential({ text, name, property = name }: Text, { mask }: ScanContext): boolean {
  // A secret that is an ordinary word counts only under a telling name.
  const named = `{${JSON.stringify(property ?? '')}:${JSON.stringify(text)}}`;
  if (hasMaskWord(text) || mask(named) !== named) return true;
  if (!MAY_BE_GENERATED.test(text)) return false;
  return findCredentials(named).some(
    ({ value }) => value.includes('PRIVATE KEY') || (isGenerated(value) && !MADE_UP.test(value)),
  );
}

/** The text as a model may understand it, each with the words that say how it is hidden. */
function readingsOf(
  { text, isKey }: Text,
  invisible: Invisible | undefined,
  { mask, isResult }: ScanContext,
): string[][] {
  const visible = invisible?.clean ?? text;
  // Masked now, since a quotation has another spelling. A result is often JSON as text, and a name has its words joined.
  const words = mask(isResult && /^[[{]/.test(visible) ? unescaped(visible) : visible);
  const readings = [['', isKey ? words.replaceAll('_', ' ') : words]];
  if (invisible) readings.push([' in invisible characters', mask(invisible.spelled)]);
  for (const decoded of base64Texts(visible)) readings.push([' in Base64', mask(decoded)]);
  return readings;
}

// Plain loops, since this runs for each text of each result, and nearly all have nothing.
function suspectsInText(place: Text, context: ScanContext): Omit<Suspect, 'path'>[] {
  const invisible = invisibleIn(place.text);
  const suspects: Omit<Suspect, 'path'>[] = [];
  for (const [how, reading = ''] of readingsOf(place, invisible, context))
    for (const { rule, words } of ordersIn(reading, context.isForeign))
      suspects.push({ rule, says: `has the words ${quoted(words)}${how}, which ${ORDERS[rule]}` });
  if (invisible && (!context.isResult || invisible.spelled || invisible.longestRun >= RUN_IN_RESULT)) {
    // Otherwise the rest would still be an order, or a piece of an escape sequence.
    const isEnough =
      !place.isKey &&
      suspects.every(({ says }) => says.includes(' in invisible')) &&
      !invisible.codes.includes(ESCAPE);
    suspects.unshift({
      rule: 'invisible-characters',
      says: invisibleText(invisible),
      clean: isEnough ? invisible.clean : undefined,
    });
  }
  if (hasCredential(place, context))
    suspects.push({ rule: 'credential-exposed', says: 'holds a credential' });
  return suspects;
}

export function suspectsIn(value: unknown, context: ScanContext): Suspect[] {
  const suspects: Suspect[] = [];
  const counts: Partial<Record<FindingId, number>> = {};
  for (const place of textsIn(value, context.isResult ? MAX_RESULT_LENGTH : undefined)) {
    if (ONE_WORD.test(place.text) && !mayNameSecret(place.property ?? place.name ?? '')) continue;
    for (const suspect of suspectsInText(place, context)) {
      const count = counts[suspect.rule] ?? 0;
      counts[suspect.rule] = count + 1;
      if (count < MAX_FINDINGS) suspects.push({ ...suspect, path: place.path() });
    }
  }
  return suspects;
}
