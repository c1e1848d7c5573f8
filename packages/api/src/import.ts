// Servers that come from hosts' config files, or go into them.

import type { RequiredVariable, ServerConfig } from '@inspector/config/server';
import type { HostId } from '@inspector/hosts/ids';

export interface FoundFile {
  host: HostId;
  path: string;
  /** Which of a host's files this is. */
  note?: string;
  /** The names of its servers, readable or not. */
  servers: string[];
  error?: string;
}

/** `host` overrules the guess at whose format it is. */
export type ImportSource = ({ path: string } | TextSource) & { host?: HostId };

/** A browser does not tell where a file is, so the user gives the folder of its project. */
interface TextSource {
  text: string;
  fileName?: string;
  project?: string;
}

/** The required variable of an entry that depends on a project's folder that was not given. */
export const PROJECT_VARIABLE = 'workspaceFolder';

export interface PreviewEntry {
  name: string;
  /** Secrets are masks. */
  config: ServerConfig;
  requiredVariables: RequiredVariable[];
  warnings: string[];
  /** How its host's rules change the way it starts. */
  notes: string[];
  disabled: boolean;
  /** A name that is free in the catalog. */
  saveAs: string;
  /** The name under which the catalog already has the same config. */
  sameAs?: string;
}

export interface Preview {
  /** The host, where the file's name or shape tells it. */
  host?: HostId;
  /** Where Inspector was started, to offer as the project's folder. */
  currentFolder: string;
  entries: PreviewEntry[];
  problems: { name?: string; message: string }[];
}

export interface ImportInput {
  source: ImportSource;
  servers: { name: string; saveAs: string }[];
  /** False: for this session only. */
  save: boolean;
}

export type ExportFormat = HostId | 'command';

/** The text holds no secret. */
export interface Exported {
  text: string;
  /** The file that the text belongs in. */
  file?: string;
  /** What is left to fill in, and what the format cannot say. */
  notes: string[];
}
