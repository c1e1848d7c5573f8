// The safety of a server's definitions and instructions.

import { isRecord } from '@inspector/json/text';
import { isVisibleTo } from '@inspector/protocol/apps';
import type { ListKind } from '@inspector/protocol/constants';
import { finding } from '../findings/finding.ts';
import { forAnyHost, type HostFinding, sentenceAbout, subjectOf } from '../hosts/review.ts';
import { setTo } from '../hosts/tool.ts';
import { quote, shortPath } from '../spec/scan.ts';
import { contradictionIn, wordsOf } from './annotations.ts';
import { type ScanContext, type Suspect, suspectsIn } from './scan.ts';

/** By the name of a tool, the other servers of the config that have it. */
export type Neighbours = ReadonlyMap<string, readonly string[]>;

export interface Surroundings {
  neighbours?: Neighbours;
  mask?: ScanContext['mask'];
}

interface Definition {
  kind: ListKind;
  value: Record<string, unknown>;
  text?: string;
}

const FILLERS = new Set('a an the this that it tool does do is for of'.split(' '));
const SYNONYMS = new Map(
  Object.entries({
    find: 'search',
    lookup: 'search',
    fetch: 'get',
    retrieve: 'get',
    return: 'get',
    remove: 'delete',
  }),
);

/** The same for two tools that say the same in nearly the same words. Empty for one that says nothing. */
function meaningOf({ description, inputSchema }: Record<string, unknown>): string {
  const said = wordsOf(typeof description === 'string' ? description : '')
    .filter((word) => !FILLERS.has(word))
    .map((word) => word.replace(/(?<=[cs]h|x)es$|s$/, ''))
    .map((word) => SYNONYMS.get(word) ?? word);
  const parameters =
    isRecord(inputSchema) && isRecord(inputSchema.properties) ? Object.keys(inputSchema.properties) : [];
  return said.length === 0 ? '' : JSON.stringify([said, parameters.toSorted()]);
}

function findingOf(subject: string, { rule, path, says, clean }: Suspect): HostFinding {
  const where = shortPath(path);
  const found = forAnyHost(finding(rule, where, sentenceAbout(subject, where, says)));
  return clean === undefined ? found : { ...found, patch: setTo(path, clean) };
}

export class SafetyReview {
  readonly #context: ScanContext;
  readonly #neighbours: Neighbours | undefined;
  /** The first tool with each meaning, and with each name as a model hears it. */
  readonly #meanings = new Map<string, string>();
  readonly #names = new Map<string, string>();

  constructor(definitions: readonly Definition[], { neighbours, mask = String }: Surroundings) {
    let own: Set<string> | undefined;
    const ownWords = (): Set<string> =>
      (own ??= new Set(
        definitions.flatMap(({ text = '' }) =>
          // Hosts and authors put prefixes in front of names, and descriptions leave them out.
          Array.from(text.toLowerCase().matchAll(/"([\w.-]{3,128})"/g), ([, word = '']) => [
            word,
            word.replace(/^[a-z\d]+[_.-]+/, ''),
          ]).flat(),
        ),
      ));
    const isForeign = (name: string): boolean =>
      !ownWords().has(name.toLowerCase().replace(/^mcp__\w+?__/, ''));
    this.#context = { isForeign, mask };
    this.#neighbours = neighbours;
  }

  ofInstructions(instructions: string | undefined): HostFinding[] {
    return suspectsIn({ instructions }, this.#context).map((suspect) => findingOf('the server', suspect));
  }

  /** To be given each definition once, in the order of its list. */
  of(definition: Definition): HostFinding[] {
    return this.#suspects(definition).map((suspect) =>
      findingOf(subjectOf(definition.kind, definition.value), suspect),
    );
  }

  #suspects({ kind, value }: Definition): Suspect[] {
    const suspects = suspectsIn(value, this.#context);
    const { name } = value;
    if (kind !== 'tools' || typeof name !== 'string') return suspects;
    const contradiction = contradictionIn(value);
    if (contradiction) {
      const { hint, source, word } = contradiction;
      const says = `is ${hint === 'readOnlyHint'}, but the ${source} says ${quote(word)}`;
      suspects.push({ rule: 'annotation-contradicted', path: ['annotations', hint], says });
    }
    if (!isVisibleTo(value, 'model')) return suspects;
    const servers = this.#neighbours?.get(name)?.map(quote).join(', ');
    if (servers)
      suspects.push({
        rule: 'tool-name-shared',
        path: [],
        says: `has the same name as a tool of ${servers}`,
      });
    return [...suspects, ...this.#likeness(name, value)];
  }

  #likeness(name: string, tool: Record<string, unknown>): Suspect[] {
    const firstWith = (known: Map<string, string>, key: string): string => {
      if (key !== '' && !known.has(key)) known.set(key, name);
      return known.get(key) ?? name;
    };
    const [twin, namesake] = [
      firstWith(this.#meanings, meaningOf(tool)),
      firstWith(this.#names, wordsOf(name).join('')),
    ];
    if (twin !== name)
      return [
        { rule: 'tools-alike', path: [], says: `has the same description and parameters as ${quote(twin)}` },
      ];
    if (namesake === name) return [];
    return [
      {
        rule: 'tools-alike',
        path: [],
        says: `has a name that differs from ${quote(namesake)} only in case or separators`,
      },
    ];
  }
}
