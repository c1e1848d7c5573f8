import { aParameter, answers400, degrades, issue, type Rule } from '../rule.ts';
import { setTo } from '../tool.ts';

/** Outside a class: each escape, and the start of each lookaround. A class is one piece. */
const PIECES = /\\[^]|\[(?:\\[^]|[^\]\\])*\]?|\(\?<?[=!]/g;
/** Longer ones are not read, since the expression above keeps a place to return to for each character. */
const MAX_PATTERN_LENGTH = 100_000;

export const piecesOf = (pattern: unknown): string[] =>
  (typeof pattern === 'string' && pattern.length <= MAX_PATTERN_LENGTH && pattern.match(PIECES)) || [];

const patternLookaround: Rule = {
  id: 'pattern-lookaround',
  summary: "A `pattern` has a lookahead or a lookbehind, as Zod 4's `z.email()` does.",
  verdicts: [answers400('openai-api')],
  fix: 'Remove the pattern from the published schema, and check it in the handler.',
  sources: [issue('Dokploy/mcp', 45)],
  checked: '2026-12-25',
  fails: aParameter({ type: 'string', pattern: '^(?!-)[a-z-]+$' }),
  passes: aParameter({ type: 'string', pattern: '^[a-z][a-z-]*$' }),
  *tool({ input }) {
    for (const node of input.nodes) {
      const found = piecesOf(node.schema.pattern).find((piece) => piece.startsWith('('));
      if (!found) continue;
      const path = [...node.path, 'pattern'];
      yield { path, says: `contains the lookaround ${found}…)`, patch: { path } };
    }
  },
};

/** `[:alpha:]` is meant for the engines that nest classes, and stays. */
const escapeBrackets = (piece: string): string =>
  piece.startsWith('[')
    ? `[${piece.slice(1).replaceAll(/\\[^]|\[(?!:\^?[a-z]+:\])/g, (found) => (found === '[' ? '\\[' : found))}`
    : piece;

const patternBracket: Rule = {
  id: 'pattern-bracket',
  summary:
    'A `pattern` has an unescaped `[` inside a character class. JavaScript reads it as a literal bracket, and Rust does not.',
  verdicts: [degrades('openai-api', 'answers 400 at some providers that offer this API.')],
  fix: 'Escape the bracket.',
  sources: [issue('Dokploy/mcp', 72)],
  checked: '2026-12-25',
  fails: aParameter({ type: 'string', pattern: String.raw`^[a-z[\]]+$` }),
  passes: aParameter({ type: 'string', pattern: String.raw`^[a-z\[\]]+$` }),
  *tool({ input }) {
    for (const node of input.nodes) {
      const { pattern } = node.schema;
      if (piecesOf(pattern).every((piece) => escapeBrackets(piece) === piece)) continue;
      const path = [...node.path, 'pattern'];
      const patch = setTo(path, String(pattern).replaceAll(PIECES, escapeBrackets));
      yield { path, says: 'has an unescaped [ inside a character class', patch };
    }
  },
};

export const PATTERN_RULES = [patternLookaround, patternBracket];
