const MIB = 1024 * 1024;

export const MAX_MESSAGE_BYTES = 256 * MIB;
/**
 * Cookies ignore ports, so a browser sends us those of every app on localhost. It keeps up to 180 of 4 kB each,
 * and Node's own limit is 16 kB.
 */
export const MAX_HEADER_BYTES = MIB;
export const MAX_CONFIG_BYTES = 64 * MIB;
/** What one start of a server may add to its trace. */
export const MAX_TRACE_EVENTS = 12_000_000;
export const MAX_TRACE_BYTES = 3 * 1024 * MIB;
/** What is held in memory while it cannot be written. */
export const MAX_UNWRITTEN_BYTES = 256 * MIB;
export const MAX_WAITING_INPUTS = 1000;
export const MAX_LIST_PAGES = 10_000;
export const MAX_INPUT_ROUNDS = 50;

/** What one verification of a server's skills reads. */
export const DEFAULT_CATALOG_SKILLS = 256;
export const DEFAULT_CATALOG_BYTES = 64 * MIB;

export const DEFAULT_CONNECT_TIMEOUT_MS = 15_000;
export const DEFAULT_REQUEST_TIMEOUT_MS = 60_000;
