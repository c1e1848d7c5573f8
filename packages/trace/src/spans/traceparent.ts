const FORM = /^00-([\da-f]{32})-([\da-f]{16})-[\da-f]{2}$/;

export function readTraceparent(text: string | undefined): { traceId: string; spanId: string } | undefined {
  const [, traceId, spanId] = FORM.exec(text ?? '') ?? [];
  return traceId && spanId ? { traceId, spanId } : undefined;
}

const randomHex = (bytes: number): string =>
  Buffer.from(crypto.getRandomValues(new Uint8Array(bytes))).toString('hex');

/** A new span, in the trace of `within` if there is one. */
export function newTraceparent(within: string | undefined): string {
  return `00-${readTraceparent(within)?.traceId ?? randomHex(16)}-${randomHex(8)}-01`;
}
