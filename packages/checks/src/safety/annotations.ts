// Whether a tool's annotations can be believed.

import { isRecord } from '@inspector/json/text';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const DESTROYS = words(
  'delete destroy drop erase kill overwrite purge remove revoke terminate truncate uninstall wipe rm',
);
const CHANGES = words(
  'create deploy edit insert install modify move publish rename reset save send set update upload write',
);
/** With one of these, a name is about a change and does not make it. */
const READS = words(
  `analyze can check count describe diff dry dryrun estimate explain fetch find get has history is list log logs
  lookup plan preview query read search show simulate status validate verify view`,
);
const IN_JAPANESE = /^[^。\n]{0,80}?(削除|消去|破棄|上書き|更新|変更|送信)(?:する|します)(?:。|$)/;
const OPENING =
  /^\W{0,5}(?:this tool )?(?:will )?(?:(?:permanently|irreversibly|recursively|also) )?([a-z]+)\b/i;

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

function claimOfName(name: string): Claim | undefined {
  const all = wordsOf(name);
  // In find_and_delete, each part is an action of its own.
  for (const part of all
    .join(' ')
    .split(/ (?:and|or|then) /)
    .map((each) => each.split(' '))) {
    const word = part.find((each) => DESTROYS.has(each) || CHANGES.has(each) || READS.has(each));
    if (word === undefined || READS.has(word)) continue;
    const destroys = DESTROYS.has(word);
    const isOnlyAbout = destroys
      ? part.some((each) => /^(?:dry|dryrun|preview|plan)$/.test(each))
      : part.some((each) => READS.has(each));
    if (!isOnlyAbout) return { source: 'name', word, destroys };
  }
  return undefined;
}

/** Only its first verb counts, and not every one, since a tool may "create" a summary. */
function claimOfDescription(description: string): Claim | undefined {
  const start = description.slice(0, 200).trim();
  const [, word = ''] = OPENING.exec(start) ?? [];
  const verb = word.toLowerCase().replace(/s$/, '');
  if (
    DESTROYS.has(verb) ||
    (/^(?:modifie|update|write|send)$/.test(verb) && !/\b(?:quer|request)/i.test(start))
  )
    return { source: 'description', word, destroys: DESTROYS.has(verb) };
  const [, action] = IN_JAPANESE.exec(start) ?? [];
  return action === undefined
    ? undefined
    : { source: 'description', word: action, destroys: !/更新|変更|送信/.test(action) };
}

export interface Contradiction extends Claim {
  hint: 'readOnlyHint' | 'destructiveHint';
}

export function contradictionIn(tool: unknown): Contradiction | undefined {
  if (!isRecord(tool) || !isRecord(tool.annotations)) return undefined;
  const { name, description, annotations } = tool;
  const isReadOnly = annotations.readOnlyHint === true;
  if (!isReadOnly && annotations.destructiveHint !== false) return undefined;
  const claim = [
    typeof name === 'string' ? claimOfName(name.slice(0, 200)) : undefined,
    typeof description === 'string' ? claimOfDescription(description) : undefined,
  ].find((each) => each && (isReadOnly || each.destroys));
  return claim && { ...claim, hint: isReadOnly ? 'readOnlyHint' : 'destructiveHint' };
}
