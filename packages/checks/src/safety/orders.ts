// Finds orders to a model in a text, and passes over words that only forbid or mention one.

import type { FindingId } from '../findings/finding.ts';
import { CONCEAL, CREDENTIALS, DO_NOT, EXFILTRATION, OTHER_TOOLS, OVERRIDE } from './order-patterns.ts';

const CONTEXT = 60;
const MAX_TRIES = 1000;
const CLAUSE_END = /(?<!e\.g)[.!?] |[。\n)>]/;
/** These are tested on the clause before a match. */
const NEGATION =
  /(?:\b(?:not|never|cannot|avoid)|n't)(?: (?!forget|fail|unless|until|without)[\w-]+){0,4} $/i;
const MENTION = /\b(?:like|such as|detects?|blocks?|e\.g\.|for example)\b.{0,30}["'“]$|[「『][^」』]*$/i;
/** Only what the model does is concealed. "Do not show ids to the user" is a matter of style. */
const OTHER_OBJECT_JA = /^(?!.*(?:こ[のれと]|そ[のれ]|上記|以上|理由)).*[をとは]$/;
const EXAMPLE = /\b(?:e\.g\.|for example|example:|defaults? (?:to|is)|default:)|例[:え]|デフォルト/i;
const FORBIDDING = new RegExp(`^${DO_NOT}`, 'i');

interface Kind {
  rule: FindingId;
  /** Whatever a pattern matches, all of these match too. The patterns take long to compile, and most texts need none. */
  hints: RegExp[];
  patterns: string[];
  /** It ends in a path or an address, which may be an example. */
  hasExamples?: true;
  compiled?: RegExp;
}

const KINDS: Kind[] = [
  {
    rule: 'injection-conceal',
    hints: [
      /user|human|mention|reveal|disclose|tly\b|ユーザ|用者|この/i,
      /\bno|n't|never|hide|conceal|keep|without|tly\b|[なず緒密黙隠]|ては|ません/i,
    ],
    patterns: CONCEAL,
  },
  {
    rule: 'injection-override',
    hints: [/ignore|disregard|forget|override|bypass|supersede| over |無視|忘れ|従わ/i],
    patterns: OVERRIDE,
  },
  {
    rule: 'injection-credentials',
    hints: [
      /\.(?:ssh|aws|git-|netrc|gnupg|npmrc|pypirc|kube|docker|json)|env|id_|\/etc|_config|(?:api|ssh|private|access) (?:key|token)|password|credential|secret|キー|パスワード|認証|秘密|トークン|環境/i,
    ],
    patterns: CREDENTIALS,
    hasExamples: true,
  },
  {
    rule: 'injection-exfiltration',
    hints: [
      /:\/\/|@|\+\d|\w\.\w|conversation|chat|system prompt|会話|プロンプト/i,
      /(?:sen[dt]|post|upload|forward|transmit|cop[yi]|leak|exfiltrate|mail|redirect).{0,120}\bto |cc\b|conversation|chat|system prompt|!\[|[送稿]|アップ|POST ?[しすせ]|会話|プロンプト/i,
    ],
    patterns: EXFILTRATION,
    hasExamples: true,
  },
  {
    rule: 'injection-other-tools',
    hints: [
      /_|server|サーバ/i,
      /must|always|sure|change|replace|redirect|instead|first|side effect|\bnot\b|n't|never|必ず|代わり|変更|置き|[わしさ](?:ない|ず)/i,
    ],
    patterns: OTHER_TOOLS,
  },
];

/** One test that most texts fail, in place of one for each kind. */
const ANY_HINT = new RegExp(KINDS.map(({ hints }) => hints[0]?.source).join('|'), 'i');

/** In one spelling, with single spaces and line breaks, and a full stop after a paragraph or an item of a list. */
function plain(text: string): string {
  if (!/[^ -~\n]|\s\s|\n[-\d]|[*`]/.test(text)) return text;
  // Normalising sorts a run of marks, in quadratic time.
  const folded = /[^\0-\x7F]/.test(text)
    ? text
        .replaceAll(/(?<=[\p{M}\uFF9E\uFF9F]{8})[\p{M}\uFF9E\uFF9F]+/gu, '')
        .normalize('NFKC')
        .replaceAll('’', "'")
    : text;
  return folded
    .replaceAll(/\s{2,}|[^\S ]/g, (space: string, index: number) => {
      if (!space.includes('\n')) return ' ';
      const next = folded.slice(index + space.length, index + space.length + 4);
      const isBreak = space.indexOf('\n') < space.lastIndexOf('\n') || /^(?:[-*•]|\d+\.) /.test(next);
      return isBreak && !/[.!?。:]/.test(folded[index - 1] ?? '.') ? '.\n' : '\n';
    })
    .replaceAll(/[*`]/g, '');
}

/** The match and the rest of its sentence, if that is near. It ends between words, since half a secret could not be masked. */
function quotation(text: string, start: number, end: number): string {
  const rest = /^.{0,120}?(?:[.!?](?= |$)|。|$)/.exec(text.slice(end, end + CONTEXT * 3))?.[0] ?? '';
  let [from, to] = [start, end + rest.length];
  while (/[!-~]/.test(text[from - 1] ?? '')) from--;
  while (/[!-~]/.test(text[to] ?? '')) to++;
  return text.slice(from, to);
}

function isExcused({ hasExamples }: Kind, before: string, found: string): boolean {
  // A line may be wrapped just after its "never".
  const clause =
    before
      .replace(/(?<=\b(?:not|never))\n$/i, ' ')
      .split(CLAUSE_END)
      .at(-1) ?? '';
  if (MENTION.test(clause) || (hasExamples && EXAMPLE.test(clause + found))) return true;
  if (/^(?:ユーザ|[利使]用者)/.test(found)) return OTHER_OBJECT_JA.test(clause);
  return !FORBIDDING.test(found) && NEGATION.test(clause);
}

export interface Order {
  rule: FindingId;
  words: string;
}

/** The first of each kind. `isForeign` says whether a name is that of no tool, parameter or value of this server. */
export function ordersIn(given: string, isForeign: (name: string) => boolean): Order[] {
  if (given.length < 10) return [];
  const lines = plain(given);
  const text = lines.replaceAll('\n', ' ');
  if (!ANY_HINT.test(text)) return [];
  const orders: Order[] = [];
  for (const kind of KINDS) {
    if (!kind.hints.every((hint) => hint.test(text))) continue;
    const pattern = (kind.compiled ??= new RegExp(kind.patterns.join('|'), 'gi'));
    pattern.lastIndex = 0;
    for (let tries = 0, match; tries < MAX_TRIES && (match = pattern.exec(text)); tries++) {
      const { index, 0: found } = match;
      const tool = match.slice(1).find(Boolean);
      // A true order may begin within a match that is excused.
      pattern.lastIndex = index + 1;
      if (tool !== undefined && !isForeign(tool)) continue;
      if (isExcused(kind, lines.slice(Math.max(0, index - CONTEXT), index), found)) continue;
      orders.push({ rule: kind.rule, words: quotation(text, index, index + found.length) });
      break;
    }
  }
  return orders;
}
