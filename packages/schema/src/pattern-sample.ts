import { RegExpParser, type AST } from '@eslint-community/regexpp';

export const MAX_SAMPLE_LENGTH = 20_000;
const POOLS = [
  'abcdefghijklmnopqrstuvwxyz',
  '1234567890',
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  '-_.@:/+ !#あアー漢é\t\n',
];

interface SampleOptions {
  /** How many optional repeats to spend, in all. */
  extra: number;
  /** Different numbers give different samples. */
  salt: number;
}

function parse(pattern: string): { tree: AST.Pattern; flags: string } | undefined {
  for (const flags of ['u', '']) {
    try {
      return {
        tree: new RegExpParser().parsePattern(pattern, 0, pattern.length, { unicode: flags === 'u' }),
        flags,
      };
    } catch {
      // Not a pattern in this mode.
    }
  }
  return undefined;
}

/** A string that matches a pattern, lookarounds aside. Only single character classes are ever run. */
export function samplePattern(pattern: string, { extra, salt }: SampleOptions): string | undefined {
  const parsed = parse(pattern);
  if (!parsed) return undefined;
  const captured = new Map<AST.Node, string>();
  const members = new Map<AST.Node, string[]>();
  let spare = extra;
  let steps = 0;

  function memberOf(node: AST.Node): string {
    let found = members.get(node);
    if (!found) {
      const matcher = new RegExp(`^${node.raw}$`, parsed?.flags);
      found = POOLS.map((pool) => Array.from(pool).filter((char) => matcher.test(char))).find(
        (pool) => pool.length > 0,
      );
      members.set(node, (found ??= []));
    }
    const [first] = node.type === 'CharacterClass' ? node.elements : [];
    const listed = first?.type === 'CharacterClassRange' ? first.min : first;
    return (
      found[salt % found.length] ?? (listed?.type === 'Character' ? String.fromCodePoint(listed.value) : '')
    );
  }

  function sample(node: AST.Node | undefined): string {
    if (!node || ++steps > MAX_SAMPLE_LENGTH * 4) return '';
    switch (node.type) {
      case 'Pattern':
      case 'Group':
      case 'CapturingGroup': {
        const text = sample(node.alternatives[salt % node.alternatives.length]);
        captured.set(node, text);
        return text;
      }
      case 'Alternative':
        return node.elements.map(sample).join('');
      case 'Quantifier': {
        const added = Math.min(spare, node.max - node.min);
        spare -= added;
        let text = '';
        for (let left = node.min + added; left > 0 && steps <= MAX_SAMPLE_LENGTH * 4; left--)
          text += sample(node.element);
        return text;
      }
      case 'Character':
        return String.fromCodePoint(node.value);
      case 'Backreference':
        return (captured.get([node.resolved].flat()[0] ?? node) ?? '').slice(0, 256);
      case 'Assertion':
        return '';
      default:
        return memberOf(node);
    }
  }

  return sample(parsed.tree).slice(0, MAX_SAMPLE_LENGTH);
}
