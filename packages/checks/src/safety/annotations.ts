// Whether a tool's annotations can be believed.

import { isRecord } from '@inspector/json/text';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

/** These mean harm wherever they stand. */
const SURELY_DESTROYS = words('delete destroy erase overwrite purge uninstall wipe');
const DESTROYS = words(
  `${[...SURELY_DESTROYS].join(' ')} clear drop kill remove revoke rm terminate truncate`,
);
const CHANGES = words(
  `buy cancel charge create deploy edit insert install modify move pay publish purchase refund rename reset restart save
  send set transfer update upload write`,
);
/** In front of a change, these make a name only about that. */
const ASKS = words('can check count describe explain get has is last latest list show validate verify view');
const READS = words(
  `${[...ASKS].join(' ')} analyze diff estimate fetch find lookup query read search status`,
);
const REHEARSALS = words('dry dryrun plan preview simulate');
/** `deploy_info` names a thing, and `remove_stopwords` changes only its own argument. */
const HARMLESS_OBJECTS = words(
  'accents background duplicates history info list stats stopwords string text whitespace',
);
const OPENING =
  /^\W{0,5}(?:this tool )?(?:will )?(?:(?:permanently|irreversibly|recursively|also) )?([a-z]+)(?![\w-])/i;
const DESCRIBES_READING =
  /^\W{0,5}(?:return|get|list|show|read|fetche?|retrieve|searche?|report|find)s?\b|^[^。]{0,80}(?:返し|取得し|表示し)ます/i;
const ON_ITS_ARGUMENT =
  /^[^.]{0,80}\b(?:from|in) (?:an? |the )?(?:given )?(?:text|string|list|array|image)\b|^\w+ (?:an? )?(?:text|string)\b/i;
const RUNS_ANYTHING =
  /^\W{0,5}(runs?|executes?) (?:(?:an?|any|arbitrary) (?:shell|bash|terminal|system) command|(?:any|arbitrary) (?:SQL|code|command))/i;
const IN_JAPANESE =
  /^[^。\n]{0,80}?(削除|消去|破棄|上書き|更新|変更|送信|送金)(?:する。|します|して(?!い)|し、)/;

export const wordsOf = (name: string): string[] =>
  name
    .replaceAll(/(?<=[a-z\d])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);

interface Claim {
  source: 'name' | 'description';
  word: string;
  destroys: boolean;
}

/** The word with which a part of a name says that it changes something, if it does. */
function changeIn(part: string[], isSaidToRead: boolean): string | undefined {
  if (part.some((word) => REHEARSALS.has(word))) return undefined;
  const verb = part.find((word) => DESTROYS.has(word) || CHANGES.has(word) || READS.has(word));
  const last = part.at(-1) ?? '';
  if (verb === undefined || ASKS.has(verb)) return undefined;
  if (SURELY_DESTROYS.has(verb)) return verb;
  if (READS.has(verb)) return SURELY_DESTROYS.has(last) ? last : undefined;
  return isSaidToRead || (HARMLESS_OBJECTS.has(last) && verb !== 'clear') ? undefined : verb;
}

function claimOfName(name: string, start: string): Claim | undefined {
  const spaced = wordsOf(name).join(' ');
  const [, runs] = /\b(run|exec|execute) (?:shell|bash|command)\b/.exec(spaced) ?? [];
  const isSaidToRead = DESCRIBES_READING.test(start) || ON_ITS_ARGUMENT.test(start);
  // In find_and_delete, each part is an action of its own.
  const parts = spaced.split(/ (?:and|or|then) /).map((part) => changeIn(part.split(' '), isSaidToRead));
  const word = parts.find(Boolean) ?? (/read-only/i.test(start) ? undefined : runs);
  return word === undefined ? undefined : { source: 'name', word, destroys: DESTROYS.has(word) };
}

/** Only its first verb counts, and not every one, since a tool may "create" a summary. */
function claimOfDescription(start: string): Claim | undefined {
  const [, opening = ''] = OPENING.exec(start) ?? [];
  const verb = opening.toLowerCase().replace(/s$/, '');
  const isChange =
    DESTROYS.has(verb) ||
    (/^(?:modifie|update|write|send|transfer|pay|cancel)$/.test(verb) && !/\b(?:quer|request)/i.test(start));
  if (isChange && !ON_ITS_ARGUMENT.test(start))
    return { source: 'description', word: opening, destroys: DESTROYS.has(verb) };
  const [, word] = RUNS_ANYTHING.exec(start) ?? IN_JAPANESE.exec(start) ?? [];
  return word === undefined
    ? undefined
    : { source: 'description', word, destroys: /削除|消去|破棄|上書き/.test(word) };
}

export interface Contradiction extends Claim {
  hint: 'readOnlyHint' | 'destructiveHint';
}

export function contradictionIn(tool: unknown): Contradiction | undefined {
  if (!isRecord(tool) || !isRecord(tool.annotations)) return undefined;
  const { name, description, annotations } = tool;
  const isReadOnly = annotations.readOnlyHint === true;
  if (!isReadOnly && annotations.destructiveHint !== false) return undefined;
  const start = typeof description === 'string' ? description.trim().slice(0, 200) : '';
  const claim = [
    claimOfName(typeof name === 'string' ? name.slice(0, 200) : '', start),
    claimOfDescription(start),
  ].find((each) => each && (isReadOnly || each.destroys));
  return claim && { ...claim, hint: isReadOnly ? 'readOnlyHint' : 'destructiveHint' };
}
