import { objectText } from '@inspector/json/text';

export const PARSE_ERROR = -32_700;
export const INVALID_REQUEST = -32_600;
export const METHOD_NOT_FOUND = -32_601;
export const INVALID_PARAMS = -32_602;
export const INTERNAL_ERROR = -32_603;
/** These three are of protocol 2026-07-28. */
export const HEADER_MISMATCH = -32_020;
export const MISSING_CAPABILITY = -32_021;
export const UNSUPPORTED_VERSION = -32_022;

/** Each member is the exact text of JSON. */
export function messageText(members: Record<string, string | undefined>): string {
  return objectText([['jsonrpc', '"2.0"'], ...Object.entries(members)]);
}
