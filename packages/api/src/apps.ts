import type { Direction } from '@inspector/events/events';
import type { AppDocument } from '@inspector/protocol/apps';
import type { KnownFinding } from '@inspector/checks/findings/finding';

export interface OpenedApp {
  /** The row of the `resources/read`. */
  row: number;
  findings: KnownFinding[];
  /** Absent where a host would show nothing. */
  app?: AppDocument & {
    /** Tells this showing from others in the trace. */
    id: string;
    /** Of its page in the sandbox. */
    url: string;
    policy: string;
  };
}

/** What the page saw of an app, for the trace. */
export type AppEntry = { dir: Direction; text: string } | { finding: KnownFinding } | { closed: true };
