import type { EventBody } from '@inspector/events/events';
import type { HeaderList } from '@inspector/protocol/constants';
import type { Secrets } from '@inspector/secrets/secrets';

/** For a body that is not UTF-8. Its bytes are given up if a secret that is not ASCII would stay in them. */
export function maskedBytes(base64: string, mask: (text: string) => string): string | undefined {
  const bytes = Buffer.from(mask(Buffer.from(base64, 'base64').toString('latin1')), 'latin1');
  const text = bytes.toString();
  return mask(text) === text ? bytes.toString('base64') : undefined;
}

/** Returns the same event where it holds no credential. */
export function maskEvent(event: EventBody, secrets: Secrets): EventBody {
  const masked = secrets.maskStrings(event);
  switch (masked.type) {
    case 'http-request':
    case 'http-response': {
      const headers: HeaderList = masked.headers.map(([name, value]) => [
        name,
        secrets.maskHeader(name, value),
      ]);
      const changed = headers.some(([, value], index) => value !== masked.headers[index]?.[1]);
      const withHeaders = changed ? { ...masked, headers } : masked;
      if (withHeaders.type === 'http-response') return withHeaders;
      const url = secrets.maskUrl(withHeaders.url);
      return url === withHeaders.url ? withHeaders : { ...withHeaders, url };
    }
    case 'message':
    case 'stdout':
    case 'stderr':
    case 'http-data': {
      if (masked === event || masked.base64 === undefined) return masked;
      return { ...masked, base64: maskedBytes(masked.base64, (text) => secrets.mask(text)) };
    }
    default:
      return masked;
  }
}
