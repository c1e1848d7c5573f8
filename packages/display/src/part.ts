import type { JsonPath } from '@inspector/json/text';

/** One titled piece of a result or of an exchange. */
export interface Part {
  kind: 'text' | 'json' | 'binary';
  label: string;
  /** What is shown and searched. Empty for binary data. */
  text: string;
  /** The bytes, where they are not simply the text. */
  base64?: string;
  /** All the bytes, where `base64` is only their start. */
  bytes?: Blob;
  /** Fetches the bytes as they came, which `text` is not if they were not UTF-8. */
  loadBytes?: () => Promise<Blob>;
  /** Where its value is in the response, if it can be expected in a test. */
  path?: JsonPath;
  mimeType?: string;
  uri?: string;
  /** The resource is elsewhere. */
  isLink?: true;
  /** A time, a size or the like. */
  detail?: string;
  /** What is wrong with it. */
  note?: string;
  failed?: boolean;
  /** Present while `text` is only the start. */
  loadAll?: () => void;
}

const EXTENSIONS = new Map([
  ['plain', 'txt'],
  ['markdown', 'md'],
  ['javascript', 'js'],
  ['mpeg', 'mp3'],
  ['octet-stream', 'bin'],
]);

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    // A bare %, or bytes that are not UTF-8.
    return path;
  }
}

/** The last segment of a URI's path as people read it, without characters that could hide its extension. */
export function nameInUri(uri: string): string | undefined {
  const lastSegment = (path: string): string | undefined => /([^/:\\]+)\/*$/.exec(path)?.[1];
  const segment = lastSegment(uri.slice(0, 2000).split(/[?#]/)[0] ?? '');
  // A template's variable may hold a whole path, with its slashes escaped.
  return segment && lastSegment(decoded(segment))?.replaceAll(/[\p{Cc}\p{Bidi_Control}]/gu, '_');
}

/** The name in its URI, or else its label, with an extension that fits. */
export function fileNameOf({ kind, label, uri = '', mimeType = '' }: Part): string {
  const name = nameInUri(uri) ?? label.replaceAll(/\W+/g, '-');
  if (/\.\w+$/.test(name)) return name;
  const subtype = /^\w+\/(?:x-)?([\w-]+)(?:$|[+;])/.exec(mimeType.toLowerCase())?.[1];
  const fallback = { text: 'txt', json: 'json', binary: 'bin' }[kind];
  return `${name}.${subtype === undefined ? fallback : (EXTENSIONS.get(subtype) ?? subtype)}`;
}
