import type { Direction } from '@inspector/events/events';
import type { AppDocument } from '@inspector/protocol/apps';
import type { KnownFinding } from '@inspector/checks/findings/finding';

/** `POST …/apps/open` takes `{uri}`, reads that resource, and prepares a sandbox for it. */
export interface OpenedApp {
  /** The row of the `resources/read`. */
  row: number;
  findings: KnownFinding[];
  /** Absent where a host would show nothing. */
  app?: AppDocument & {
    /** Tells this showing from others in the trace, and is the path of its sandbox. */
    id: string;
    port: number;
    policy: string;
  };
}

/**
 * `POST …/apps/traffic` takes `{app, entries}`: what the page saw of an app, for the trace.
 * `POST …/apps/calls` takes an app's `{method, params}` to the server, and answers with `Sent`.
 */
export type AppEntry = { dir: Direction; text: string } | { finding: KnownFinding } | { closed: true };
