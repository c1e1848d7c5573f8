// Finds tokens that their issuers made recognisable, by the rules of secretlint.

import type { Credential } from './credentials.ts';
import { loadRules } from './token-rules.ts';
import { mayHoldToken } from './values.ts';

/** These look at files and comments, or at URLs, of which they would hide more than the password. */
const LEFT_OUT = /-(?:gcp|filter-comments|basicauth|database-connection-string)$/;
/** What the rules lack: a JSON Web Token and a key of Google's. */
const OTHERS = /(?<![\w-])(?:eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}|AIza[\w-]{35})(?![\w-])/g;
const LONGEST_TOKEN = 8192;

interface Source {
  content: string;
}
type Scan = (source: Source) => void;

let found: Credential[] = [];
let scans: Scan[] | undefined;

/** The rules are synchronous, but secretlint's engine is not, so they are given the little that they use of it. */
function createScans(): Scan[] {
  return loadRules()
    .filter(({ meta }) => !LEFT_OUT.test(meta.id))
    .map(({ meta, create }: { meta: { id: string }; create: CallableFunction }): Scan => {
      const name = `${meta.id.replace(/^.*-rule-/, '')}-token`;
      const report = ({ range: [start, end] }: { range: [number, number] }): void =>
        void found.push({ name, start, end });
      const rule: { file: Scan } = Reflect.apply(create, undefined, [
        { createTranslator: () => () => undefined, report },
        {},
      ]);
      return rule.file;
    });
}

export function tokensIn(text: string): Credential[] {
  const isBlob = text.length > LONGEST_TOKEN && !/[^\da-zA-Z+/=]/.test(text);
  if (isBlob || !mayHoldToken(text)) return [];
  found = Array.from(text.matchAll(OTHERS), ({ index, 0: token }) => ({
    name: 'token',
    start: index,
    end: index + token.length,
  }));
  for (const scan of (scans ??= createScans())) scan({ content: text });
  return found;
}
