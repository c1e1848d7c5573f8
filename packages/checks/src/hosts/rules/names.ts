import { quote } from '../../spec/scan.ts';
import {
  anInput,
  answers400,
  aTool,
  dropsTool,
  type Example,
  issue,
  measured,
  refuses,
  refusesAll,
  type Rule,
  type Verdict,
} from '../rule.ts';
import { isParameter, setTo } from '../tool.ts';

const REFUSE_CHARACTERS = [
  refusesAll('claude-desktop', 'hides every tool of the connector, and so does claude.ai.'),
  answers400('anthropic-api'),
  answers400('openai-api'),
];
const REPLACE_CHARACTERS = [
  ...(['claude-code', 'codex', 'opencode'] as const).map((host) =>
    measured(host, 'info', 'renamed', 'replaces the character with an underscore.'),
  ),
  measured('copilot-cli', 'info', 'renamed', 'replaces the character.'),
  measured('cline', 'info', 'renamed', 'replaces the character, and adds a hash to the name.'),
];
const GEMINI_REPLACES = measured(
  'gemini-cli',
  'info',
  'renamed',
  'replaces the character, unless it is a dot or a colon.',
);

const nameCharacters: Rule = {
  id: 'name-characters',
  summary:
    "A tool's name has a character other than ASCII letters, digits, `_` and `-`. The specification also allows a dot.",
  verdicts: [...REFUSE_CHARACTERS, ...REPLACE_CHARACTERS, GEMINI_REPLACES],
  fix: 'Use underscores, and put the display name in title.',
  sources: [issue('evoila/meho', 2745), issue('openai/codex', 8174)],
  checked: '2026-12-25',
  restates: ['tool-name'],
  fails: aTool({ name: 'notes.search' }),
  passes: aTool({ name: 'notes_search' }),
  *tool({ value: { name } }) {
    if (typeof name !== 'string' || /^[\w-]+$/.test(name)) return;
    const [invalid] = /[^\w-]/u.exec(name) ?? [];
    const patch = /^[ -~]+$/.test(name) ? setTo(['name'], name.replaceAll(/[^\w-]/g, '_')) : undefined;
    const verdicts = [...REFUSE_CHARACTERS, ...(invalid ? REPLACE_CHARACTERS : [])];
    if (/[^\w.:-]/.test(name)) verdicts.push(GEMINI_REPLACES);
    yield { path: ['name'], says: invalid ? `contains ${quote(invalid)}` : 'is empty', verdicts, patch };
  },
};

/** `added` is what a host counts besides the server's name. Without it, the tool's name counts alone. */
const NAME_LIMITS: { most: number; added?: number; verdict: Verdict }[] = [
  {
    most: 59,
    added: 0,
    verdict: refuses(
      'cursor',
      "drops the tool if its name and the server's name have 60 characters or more together.",
    ),
  },
  {
    most: 63,
    added: 'mcp__'.length,
    verdict: measured(
      'gemini-cli',
      'warning',
      'renamed',
      'removes the middle when mcp_SERVER_TOOL has over 63 characters.',
      '...',
    ),
  },
  {
    most: 64,
    added: '-'.length,
    verdict: measured(
      'copilot-cli',
      'warning',
      'renamed',
      'removes the end when SERVER-TOOL has over 64 characters.',
    ),
  },
  {
    most: 64,
    added: '__'.length,
    verdict: measured(
      'cline',
      'warning',
      'renamed',
      'replaces the end with a hash when SERVER__TOOL has over 64 characters.',
    ),
  },
  { most: 64, verdict: refusesAll('claude-desktop', 'hides every tool if one name has over 64 characters.') },
  { most: 64, verdict: refusesAll('openai-api', 'answers 400 to a name of over 64 characters.') },
  { most: 64, verdict: refusesAll('gemini-api', 'answers 400 to a name of over 64 characters.') },
  {
    most: 128,
    added: 'mcp____'.length,
    verdict: measured(
      'claude-code',
      'error',
      'dropped',
      'drops the tool when mcp__SERVER__TOOL has over 128 characters.',
    ),
  },
  {
    most: 128,
    added: 'mcp____'.length,
    verdict: measured(
      'codex',
      'warning',
      'renamed',
      'replaces the end with a hash when mcp__SERVER__TOOL has over 128 characters.',
    ),
  },
  { most: 128, verdict: refusesAll('anthropic-api', 'answers 400 to a name of over 128 characters.') },
];

const nameLength: Rule = {
  id: 'name-length',
  summary:
    "A tool's name is too long, alone or with the server's name in front. If the result depends on a server name that Inspector guessed, it is a warning, not an error.",
  verdicts: NAME_LIMITS.map(({ verdict }) => verdict),
  fix: "Use 40 characters or fewer, since users choose the server's name.",
  sources: [
    issue('awslabs/mcp', 1283),
    issue('ComposioHQ/composio', 2788),
    issue('evoila/meho', 2745),
    'https://github.com/thedotmack/claude-mem/pull/360',
    'https://github.com/google-gemini/gemini-cli/blob/02f72abf917201159d33231bf9dd8f28427563cb/packages/core/src/tools/mcp-tool.ts',
  ],
  checked: '2026-12-25',
  restates: ['tool-name'],
  fails: aTool({ name: 'search_all_notes_of_all_notebooks_by_title_tag_author_or_full_text' }),
  passes: aTool({ name: 'search_notes' }),
  *tool({ value: { name } }, server) {
    if (typeof name !== 'string') return;
    const verdicts = NAME_LIMITS.flatMap(({ most, added, verdict }): Verdict[] => {
      if (name.length + (added === undefined ? 0 : added + server.name.length) <= most) return [];
      const isCertain = server.isNamed || name.length + (added ?? 0) >= most || added === undefined;
      return [isCertain ? verdict : { ...verdict, severity: 'warning' }];
    });
    if (verdicts.length === 0) return;
    const together = `${name.length + server.name.length} with the server's name ${quote(server.name)}`;
    yield { path: ['name'], says: `has ${name.length} characters, and ${together}`, verdicts };
  },
};

const nameStart: Rule = {
  id: 'name-start',
  summary: "A tool's name begins with a digit or a hyphen.",
  verdicts: [answers400('gemini-api')],
  fix: 'Begin the name with a letter or an underscore.',
  sources: [issue('google-gemini/gemini-cli', 2966), issue('21st-dev/magic-mcp', 34)],
  checked: '2026-12-25',
  fails: aTool({ name: '2fa_code' }),
  passes: aTool({ name: 'get_2fa_code' }),
  *tool({ value: { name } }) {
    if (typeof name !== 'string' || !/^[\d.-]/.test(name)) return;
    yield {
      path: ['name'],
      says: `begins with ${quote(name.charAt(0))}`,
      patch: setTo(['name'], `_${name}`),
    };
  },
};

const underscored = (name: string): string => name.replaceAll(/[^\w-]/g, '_');

function geminiName(name: string, server: string): string {
  const whole = `mcp_${server}_${name}`.replaceAll(/[^\w.:-]/g, '_');
  return whole.length > 63 ? `${whole.slice(0, 30)}...${whole.slice(-30)}` : whole;
}

const RENAMERS = (
  [
    ['claude-code', underscored],
    ['copilot-cli', (name: string): string => name.replaceAll(/[^\w\P{ASCII}]/gu, '-')],
    ['gemini-cli', geminiName],
    ['opencode', underscored],
  ] as const
).map(([host, rename]) => ({
  rename,
  verdict: measured(host, 'error', 'dropped', 'gives both the same name, and drops one.'),
}));

const twoTools = (...names: string[]): Example => ({ tools: names.flatMap((name) => aTool({ name }).tools) });

const nameCollision: Rule = {
  id: 'name-collision',
  summary: 'Two tools have the same name after a host has replaced characters or shortened the names.',
  verdicts: RENAMERS.map(({ verdict }) => verdict),
  fix: 'Rename one of them.',
  sources: [],
  checked: '2026-12-30',
  fails: twoTools('notes.search', 'notes_search'),
  passes: twoTools('notes_find', 'notes_search'),
  *server(server, tools) {
    const names = new Set(tools.flatMap(({ value: { name } }) => (typeof name === 'string' ? name : [])));
    const pairs = new Map<string, Verdict[]>();
    for (const { rename, verdict } of RENAMERS) {
      const owners = new Map<string, string>();
      for (const name of names) {
        const sent = rename(name, server.name);
        const first = owners.get(sent);
        if (first === undefined) owners.set(sent, name);
        else {
          const pair = `${quote(first)} and ${quote(name)}`;
          pairs.set(pair, [...(pairs.get(pair) ?? []), verdict]);
        }
      }
    }
    for (const [pair, verdicts] of pairs) yield { path: [], says: `has the tools ${pair}`, verdicts };
  },
};

const parameterName: Rule = {
  id: 'parameter-name',
  summary:
    "A parameter's name is not 1 to 64 ASCII letters, digits, `_`, `.` or `-`. Nested names are not checked.",
  verdicts: [dropsTool('claude-code'), answers400('anthropic-api')],
  fix: 'Rename the parameter, and map it back in the handler.',
  sources: [issue('anthropics/claude-code', 79_418), 'https://github.com/decocms/studio/pull/6874'],
  checked: '2026-12-25',
  fails: anInput({ properties: { 'filter[id]': { type: 'string' } } }),
  passes: anInput({ properties: { filter_id: { type: 'string' } } }),
  *tool({ input }) {
    for (const node of input.nodes) {
      const name = String(node.path.at(-1));
      if (!isParameter(node) || /^[\w.-]{1,64}$/.test(name)) continue;
      const [invalid] = /[^\w.-]/u.exec(name) ?? [];
      yield {
        path: node.path,
        says: `has a name ${invalid ? `with ${quote(invalid)}` : `of ${name.length} characters`}`,
      };
    }
  },
};

export const NAME_RULES = [nameCharacters, nameLength, nameStart, nameCollision, parameterName];
