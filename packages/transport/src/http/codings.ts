// Compressed responses. undici decodes them; the trace keeps the headers as they came.

import type { IncomingHttpHeaders } from 'node:http';
import * as zlib from 'node:zlib';
import { messageOf } from '@inspector/errors/error';
import { isRecord } from '@inspector/json/text';
import { type Dispatcher, interceptors } from 'undici';

const HAS_ZSTD = 'createZstdDecompress' in zlib;
/** Not deflate, which some servers send without the header that the decoder needs. */
const READABLE = new Set(['identity', 'gzip', 'x-gzip', 'br', ...(HAS_ZSTD ? ['zstd'] : [])]);
const ZLIB_ERROR = /^(?:Z_|ERR__ERROR_|ZSTD_)/;
const UNFINISHED = 'Z_BUF_ERROR';

/** A response before it is decoded. It goes with the request as its `opaque`, and is filled in. */
export interface RawResponse {
  headers: IncomingHttpHeaders;
  /** The first bytes of an encoded body. */
  start?: Buffer;
  cutOff?: Error;
}

const isEncoded = ({ headers }: RawResponse): boolean => headers['content-encoding'] !== undefined;

/** What Node's `fetch` asks for, and so most hosts. */
export const usualCodings = (url: string): string =>
  url.startsWith('https:') ? 'br, gzip, deflate' : 'gzip, deflate';

/** An `Accept-Encoding` without the codings that could not be recorded. */
export function readableCodings(accepted: string): string {
  const isReadable = (entry: string): boolean => READABLE.has(entry.replace(/;.*/, '').trim().toLowerCase());
  return accepted.split(',').filter(isReadable).join(',').trim() || 'identity';
}

/** Stands between the socket and the decoder. */
const observe: Dispatcher.DispatcherComposeInterceptor = (dispatch) => (options, handler) => {
  const raw = (options as typeof options & { opaque: RawResponse }).opaque;
  let hasStarted = false;
  return dispatch(options, {
    onRequestStart: (...given) => handler.onRequestStart?.(...given),
    onResponseStart: (controller, status, headers, text) => {
      raw.headers = headers;
      handler.onResponseStart?.(controller, status, headers, text);
      hasStarted = true;
    },
    onResponseData: (controller, chunk) => {
      if (isEncoded(raw)) raw.start ??= Buffer.from(chunk);
      handler.onResponseData?.(controller, chunk);
    },
    onResponseEnd: (...given) => handler.onResponseEnd?.(...given),
    onResponseError: (controller, error) => {
      if (!hasStarted || !isEncoded(raw) || controller.aborted)
        return handler.onResponseError?.(controller, error);
      // Told of the error, the decoder would drop what has arrived.
      raw.cutOff = error;
      return handler.onResponseEnd?.(controller, {});
    },
  });
};

/** undici warns that this is experimental, which a user would take for a message about the server. */
function decompressor(): Dispatcher.DispatcherComposeInterceptor {
  const emitWarning = process.emitWarning.bind(process);
  process.emitWarning = () => {};
  const interceptor = interceptors.decompress({ skipErrorResponses: false });
  process.emitWarning = emitWarning;
  return interceptor;
}

let decompress: Dispatcher.DispatcherComposeInterceptor | undefined;

/** Bodies are decoded only as fast as they are read, so a reader's limit holds for the decoded size. */
export const decoding = (dispatcher: Dispatcher): Dispatcher =>
  dispatcher.compose(observe, (decompress ??= decompressor()));

async function* toItsEnd(decoded: AsyncGenerator<Buffer>, raw: RawResponse): AsyncGenerator<Buffer> {
  try {
    yield* decoded;
  } catch (error) {
    if (!isRecord(error) || error.code !== UNFINISHED) throw error;
  }
  if (raw.cutOff) throw raw.cutOff;
}

/** As in `fetch`, a coding need not be finished. A broken connection is thrown as that. */
export const withTrueEnd = (decoded: AsyncGenerator<Buffer>, raw: RawResponse): AsyncGenerator<Buffer> =>
  isEncoded(raw) ? toItsEnd(decoded, raw) : decoded;

/** For the `Content-Encoding` that undici has left on a response. */
export function unknownCoding(coding: string | null, status: number): string | undefined {
  if (!coding || /^identity$/i.test(coding) || status === 204 || status === 304) return undefined;
  const unless = /zstd/i.test(coding) && !HAS_ZSTD ? ' before Node 22.15' : '';
  return `its body has the Content-Encoding ${coding.slice(0, 120)}, which Inspector cannot decode${unless}`;
}

/** For an error in reading a body, if it is the decoder's. */
export function brokenCoding({ headers }: RawResponse, error: unknown): string | undefined {
  if (!isRecord(error) || !ZLIB_ERROR.test(String(error.code))) return undefined;
  const coding = String(headers['content-encoding']);
  return `its body is not the ${coding} that its Content-Encoding names (${messageOf(error)})`;
}
