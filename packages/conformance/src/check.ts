import type { Level } from '@inspector/api/conformance';
import { type Era, LATEST_LEGACY_VERSION, MODERN_VERSION } from '@inspector/protocol/constants';
import type { Handshake } from '@inspector/protocol/status';
import type { Subject } from './subject.ts';

/** One thing that a server must do. docs/reference/conformance.md is generated from these. */
export interface Check {
  id: string;
  level: Level | Record<Era, Level>;
  /** For each era that it applies to, a path below that version of the specification. */
  spec: Partial<Record<Era, string>>;
  /** Default: all. */
  transports?: Handshake['transport'][];
  expects: string;
  /** Goes on from "A server that". The tests run such a server. */
  fails: string;
  fix: string;
  /**
   * In the order in which they run, after those that have none:
   * - `anonymous`: it needs no sign-in.
   * - `risky`: it often crashes a server, which at a URL may end the run.
   * - `closing`: it closes the shared connection.
   * - `alone`: it needs a new connection, and no other beside it.
   * - `watch`: it sends nothing, and judges what all the others have heard.
   */
  stage?: 'anonymous' | 'risky' | 'closing' | 'alone' | 'watch';
  /** It sends what a client must not send. */
  provokes?: true;
  run(subject: Subject): Promise<void> | void;
}

export const inBoth = (path: string): Check['spec'] => ({ legacy: path, modern: path });

export const VERSIONS: Record<Era, string> = { legacy: LATEST_LEGACY_VERSION, modern: MODERN_VERSION };

export const erasOf = ({ spec }: Check): Era[] => (['legacy', 'modern'] as const).filter((era) => spec[era]);

export const levelIn = ({ level }: Check, era: Era): Level =>
  typeof level === 'string' ? level : level[era];

export const specUrl = ({ spec }: Check, era: Era): string =>
  new URL(spec[era] ?? '', `https://modelcontextprotocol.io/specification/${VERSIONS[era]}/`).href;

/** Names that no server has. */
export const UNKNOWN = {
  method: 'inspector/no-such-method',
  name: 'inspector_no_such_name',
  uri: 'inspector-conformance://no-such-resource',
  version: '1900-01-01',
};
