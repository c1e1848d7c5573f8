// What a model reads: descriptions and instructions.

import { isRecord, type JsonPath } from '@inspector/json/text';
import { clip } from '../../spec/scan.ts';
import { grouped } from '../../tokens.ts';
import {
  aParameter,
  aTool,
  degrades,
  type Hit,
  issue,
  measured,
  notes,
  type Rule,
  VSCODE_SOURCE,
} from '../rule.ts';
import { follow, isParameter, type Node, rootOf, type Schema } from '../tool.ts';

const hasText = (text: unknown): boolean => typeof text === 'string' && text.trim() !== '';

const descriptionMissing: Rule = {
  id: 'description-missing',
  summary: 'A tool has no description.',
  verdicts: [
    degrades('any', 'gives the model only the name, so it may not choose the tool.'),
    degrades('vscode', 'tells the model "No description provided".'),
  ],
  fix: 'Say what the tool does and when to use it. In Python, write a docstring.',
  sources: [VSCODE_SOURCE],
  checked: '2026-12-25',
  fails: aTool({ description: '' }),
  passes: aTool(),
  *tool({ value: { description } }) {
    if (description === undefined) yield { path: ['description'], says: 'is missing' };
    else if (typeof description === 'string' && !hasText(description))
      yield { path: ['description'], says: 'is empty' };
  },
};

const MOST_NAMED = 8;

function isDescribed({ schema }: Node, root: Schema): boolean {
  const target = typeof schema.$ref === 'string' && follow(root, schema.$ref)?.target;
  return hasText(schema.description) || (isRecord(target) && hasText(target.description));
}

const parameterDescription: Rule = {
  id: 'parameter-description',
  summary: "A parameter has no description, and the tool's description does not mention it.",
  verdicts: [notes('any', "gives the model only the parameter's name.")],
  fix: 'Describe each parameter: .describe() in Zod, Field(description=…) in pydantic, a jsonschema tag in Go, a doc comment in Rust, @McpToolParam in Java.',
  sources: [],
  checked: '2026-12-25',
  fails: aParameter({ type: 'string' }),
  passes: aParameter({ type: 'string', description: 'What to look for.' }),
  *tool({ input, value: { description } }) {
    const bare = input.nodes.filter((node) => isParameter(node) && !isDescribed(node, rootOf(input)));
    if (bare.length === 0) return;
    const words = new Set(typeof description === 'string' ? description.toLowerCase().match(/\w+/g) : []);
    const names = bare
      .map(({ path }) => String(path.at(-1)))
      .filter((name) => !words.has(name.toLowerCase()));
    if (names.length === 0) return;
    const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
    const says = `has no description for ${names.slice(0, MOST_NAMED).map(clip).join(', ')}${more}`;
    yield { path: ['inputSchema', 'properties'], says };
  },
};

function* overLength(text: unknown, most: number, path: JsonPath): Iterable<Hit> {
  if (typeof text === 'string' && text.length > most)
    yield { path, says: `has ${grouped(text.length)} characters` };
}

const descriptionLength: Rule = {
  id: 'description-length',
  summary:
    "A tool's description, or the server's instructions, is over 4,096 characters. Earlier builds of Claude Code cut at 2,048.",
  verdicts: [
    measured('claude-code', 'warning', 'changed', 'shows the model only the first 4,096 characters.'),
  ],
  fix: 'Shorten it, and put the most important part first.',
  sources: [issue('anthropics/claude-code', 87_650), issue('anthropics/claude-code', 81_268)],
  checked: '2026-12-25',
  fails: aTool({ description: 'Finds notes. '.repeat(316) }),
  passes: aTool(),
  tool: ({ value }) => overLength(value.description, 4096, ['description']),
  server: ({ instructions }) => overLength(instructions, 4096, ['instructions']),
};

const schemaDescriptionLength: Rule = {
  id: 'schema-description-length',
  summary: 'A description within `inputSchema` is over 1,024 characters.',
  verdicts: [degrades('vscode', 'shows GPT-4 models only the first 1,024 characters.')],
  fix: 'Shorten it, and put the most important part first.',
  sources: [VSCODE_SOURCE],
  checked: '2026-12-25',
  fails: aParameter({ type: 'string', description: 'What to look for. '.repeat(60) }),
  passes: aParameter({ type: 'string', description: 'What to look for.' }),
  *tool({ input }) {
    for (const { schema, path } of input.nodes) {
      if (typeof schema.description === 'string' && schema.description.length > 1024)
        yield* overLength(schema.description, 1024, [...path, 'description']);
    }
  },
};

export const TEXT_RULES = [
  descriptionMissing,
  parameterDescription,
  descriptionLength,
  schemaDescriptionLength,
];
