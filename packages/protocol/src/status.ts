// Import only types from here in code that `--cli` runs, since Zod takes long to load.

import * as z from 'zod';

const text = z.string();
const json = text.refine((value) => value.trim() !== '').optional();

const handshake = z.object({
  transport: z.enum(['stdio', 'http', 'sse']),
  era: z.enum(['legacy', 'modern']),
  protocolVersion: text,
  serverInfoJson: json,
  capabilitiesJson: json,
  instructions: text.optional(),
});
/** What a server said of itself. Texts of JSON are exact, and absent where the server left them out. */
export type Handshake = z.infer<typeof handshake>;

const step = z.object({ label: text, state: z.enum(['ok', 'failed', 'skipped']), detail: text.optional() });
export type Step = z.infer<typeof step>;

/** `stopped`: Inspector ended it, at a limit or for a bug of its own. */
type FailureKind = 'not-started' | 'exited' | 'unreachable' | 'auth-required' | 'refused' | 'stopped';

const failure = z.object({
  /** A recording of a later version may have others. */
  kind: z.custom<FailureKind>((kind) => typeof kind === 'string'),
  message: text,
  hint: text.optional(),
  /** The way to a working connection, with the step that failed. Empty if it had been working. */
  steps: z.array(step),
  /** The underlying error, with its code. */
  cause: text.optional(),
  status: z.int().optional(),
  url: text.optional(),
  exitCode: z.int().optional(),
  signal: text.optional(),
  /** The build or start command that failed. */
  command: text.optional(),
  /** The last lines of the server's stderr, or of all that `command` wrote. */
  stderr: z.array(text).optional(),
});
/** Why a connection could not be made, or ended by itself. */
export type Failure = z.infer<typeof failure>;

export const statusSchema = z.discriminatedUnion('state', [
  z.object({ state: z.literal('disconnected') }),
  z.object({ state: z.literal('connecting') }),
  // Recordings store the handshake under this name.
  z.object({ state: z.literal('connected'), greeting: handshake }),
  z.object({ state: z.literal('failed'), failure }),
]);
export type Status = z.infer<typeof statusSchema>;
