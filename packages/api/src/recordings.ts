// Recordings and taps.

import type { Exported } from './import.ts';

export const DEFAULT_TAP_PORT = 6280;

/** What a host said of itself. Texts of JSON are exact. */
export interface Host {
  name?: string;
  infoJson?: string;
  capabilitiesJson?: string;
}

/** Of a server that is only read from a file: a tap's, or an opened recording. Nothing can be sent to it. */
export interface Observation {
  /** Its file is in the state folder. */
  isOwn?: boolean;
  /** Absent for a file that was dropped on the page. */
  path?: string;
  /** Its tap still runs. */
  isLive: boolean;
  /** From 0 to 1, while the file is being read. */
  progress?: number;
  /** The time of its first event. */
  started?: number;
  /** The latest client. */
  host?: Host;
  /** The variables or headers that the server was given, beyond the usual ones. Its config has none of them. */
  givenNames?: string[];
  /** Inspector ran its client: a real host, or the conformance checks. */
  isOwnRun?: boolean;
}

export interface SavedRecording {
  /** Of its file. */
  name: string;
  started: number;
  bytes: number;
  server?: string;
  /** The name of the host, for the recording of a tap. */
  host?: string;
  isTap: boolean;
  /** It is still being written, and cannot be deleted. */
  isLive: boolean;
  /** Why it cannot be opened. */
  error?: string;
}

export interface RecordingsBody {
  recordings: SavedRecording[];
  folder: string;
  kept: { files: number; bytes: number };
  /** False with `--no-record`. */
  isRecording: boolean;
}

/** A host's config with a tap in place of the server. */
export interface TapConfig extends Exported {
  /** For a URL: the command line of the tap, which must run before the host connects. */
  command?: string;
}

export const EXPORT_FORMATS = ['recording', 'har'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** Of an export's response: the names of the credentials that are masked in it. */
export const MASKED_HEADER = 'inspector-masked';
