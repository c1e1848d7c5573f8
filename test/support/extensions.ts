import { NODE } from './process.ts';
import { fixture } from './servers.ts';

/** A server with skills and events. Each word is a flag, or the name of a skill, which says what is wrong with it. */
export const extensions = (...words: string[]): string[] => [
  NODE,
  fixture('extensions-server.mjs'),
  ...words,
];

export const jsonLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
