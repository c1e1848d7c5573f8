import { type JsonPath, pathText } from '@inspector/json/text';
import type { Severity } from '@inspector/protocol/finding';
import { finding, type FindingId, type KnownFinding } from '../findings/finding.ts';

/** More than this in one message or definition would only repeat what has been said. */
export const MAX_FINDINGS = 20;
const MAX_QUOTED = 60;
const MAX_PATH_STEPS = 24;

/** What is wrong with one value. `says` follows its path: "is missing". The descriptor has the usual severity and fix. */
export interface SpecError {
  rule: FindingId;
  severity?: Severity;
  says: string;
  fix?: string;
}

export const clip = (text: string): string =>
  text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED).replace(/\p{Surrogate}$/u, '')}…` : text;

export const quote = (text: string): string => JSON.stringify(clip(text));

/** A value in a few words. A number is quoted only where parsing cannot have rounded it. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return `the string ${quote(value)}`;
  if (typeof value === 'number') return String(value).length < 15 ? `the number ${value}` : 'a number';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'an array' : 'an object';
}

/** A path that stays readable however long its keys or deep its value. */
export function shortPath(path: JsonPath): string {
  const steps = path.slice(0, MAX_PATH_STEPS).map((key) => (typeof key === 'string' ? clip(key) : key));
  return pathText(steps) + (path.length > MAX_PATH_STEPS ? '…' : '');
}

const NO_PATH: JsonPath = [];
const theMessage = (): string => 'the message';

/** One walk over a message or a definition: where it is, and what it has found. */
export class Scan {
  readonly findings: KnownFinding[] = [];
  readonly version: string;
  /** From the subject to the current value. */
  readonly path: (string | number)[] = [];
  #root = NO_PATH;
  #subject = theMessage;

  constructor(version: string) {
    this.version = version;
  }

  get isFull(): boolean {
    return this.findings.length >= MAX_FINDINGS;
  }

  /** Names what is checked next, and where that is. */
  about(root: JsonPath, subject: () => string): this {
    this.#root = root;
    this.#subject = subject;
    return this;
  }

  /** Reports on the current value, or on what `below` leads to from it. */
  report({ rule, severity, says, fix }: SpecError, ...below: JsonPath): void {
    if (this.isFull) return;
    const path = [...this.path, ...below];
    const subject = this.#subject();
    const message =
      path.length > 0
        ? `In ${subject}, ${shortPath(path)} ${says}.`
        : `${subject.charAt(0).toUpperCase()}${subject.slice(1)} ${says}.`;
    const where = shortPath([...this.#root, ...path]) || 'message';
    this.findings.push(finding(rule, where, message, { severity, fix }));
  }
}
