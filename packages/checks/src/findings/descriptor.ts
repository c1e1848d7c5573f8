import type { Severity } from '@inspector/protocol/finding';

/** One kind of finding. docs/reference/findings.md is generated from these. */
export interface Descriptor {
  /** The usual one. */
  severity: Severity;
  /** What happened. It is the message where the caller has no details to add. */
  means: string;
  /** The usual one. Empty if there is nothing to do. */
  fix: string;
  /** For the reference only, in Markdown: common causes, and when the severity differs. */
  note?: string;
  /** A path below https://modelcontextprotocol.io/specification/, or a whole URL. */
  spec?: string;
}

/** By id. */
export type Descriptors = Record<string, Descriptor>;
