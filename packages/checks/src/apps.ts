// Judges the resource of an MCP App.

import { isRecord } from '@inspector/json/text';
import { APP_MIME_TYPE, type AppCsp, type AppDocument, CSP_LISTS, uiMetaOf } from '@inspector/protocol/apps';
import { fromBase64 } from '@inspector/protocol/base64';
import { finding, type KnownFinding } from './findings/finding.ts';
import { describe, quote } from './spec/scan.ts';

/** A host with an optional scheme, wildcard, port and path. Anything else could rewrite the policy. */
const ORIGIN =
  /^(?:(?:https?|wss?):\/\/)?(?:\*\.)?[a-z\d-]+(?:\.[a-z\d-]+)*(?::(?:\d+|\*))?(?:\/[\w./%~@+-]*)?$/i;
const CSP_KEYS: readonly string[] = [...CSP_LISTS, 'wasmUnsafeEval'];

/** The entry of a `resources/read` result that holds the app. */
export function appContentOf(uri: string, result: unknown): Record<string, unknown> | undefined {
  const contents = isRecord(result) && Array.isArray(result.contents) ? result.contents.filter(isRecord) : [];
  return contents.find((content) => content.uri === uri) ?? contents[0];
}

export const unreadableApp = (uri: string, reason: string): KnownFinding =>
  finding('app-resource-missing', uri, `The app's resource could not be read: ${reason}`);

function readCsp(declared: unknown, uri: string, findings: KnownFinding[]): AppCsp | undefined {
  if (declared === undefined) return undefined;
  const ignored = (what: string, fix?: string): void =>
    void findings.push(finding('app-csp-entry', uri, `${what}, so it is left out of the policy.`, { fix }));
  const keys = `Write an object whose keys are among ${CSP_KEYS.join(', ')}.`;
  if (!isRecord(declared)) {
    ignored('_meta.ui.csp is not an object', keys);
    return undefined;
  }
  for (const key of Object.keys(declared).filter((each) => !CSP_KEYS.includes(each)))
    ignored(`_meta.ui.csp has the unknown key ${quote(key)}`, keys);
  const csp: AppCsp = declared.wasmUnsafeEval === true ? { wasmUnsafeEval: true } : {};
  for (const list of CSP_LISTS) {
    const entries = declared[list] ?? undefined;
    if (Array.isArray(entries)) {
      csp[list] = entries.filter((entry: unknown): entry is string => {
        const isOrigin = typeof entry === 'string' && ORIGIN.test(entry);
        if (!isOrigin) ignored(`In _meta.ui.csp.${list}, ${describe(entry)} is not an origin`);
        return isOrigin;
      });
    } else if (entries !== undefined) ignored(`_meta.ui.csp.${list} is not a list`);
  }
  return csp;
}

/** Text is decoded too: a byte order mark that stayed in it would put the page in quirks mode. */
function htmlOf({ text, blob }: Record<string, unknown>): string | undefined {
  const bytes =
    typeof text === 'string' ? new TextEncoder().encode(text) : typeof blob === 'string' && fromBase64(blob);
  return bytes ? new TextDecoder().decode(bytes) : undefined;
}

/** `listed` is the resource's entry in `resources/list`, if it has one. */
export function readAppResource(
  uri: string,
  result: unknown,
  listed?: unknown,
): { document?: AppDocument; findings: KnownFinding[] } {
  const content = appContentOf(uri, result);
  const html = content && htmlOf(content);
  if (!content || !html?.trim()) return { findings: [finding('app-no-html', uri)] };
  const { mimeType } = content;
  if (mimeType !== APP_MIME_TYPE) {
    const has = typeof mimeType === 'string' ? `the MIME type ${quote(mimeType)}` : 'no MIME type';
    return {
      findings: [finding('app-mime-type', uri, `The app's resource has ${has}, so hosts do not show it.`)],
    };
  }
  const findings: KnownFinding[] = [];
  if (!html.includes('<')) {
    const message = `The app's resource has no HTML tag: ${quote(html)}.`;
    const fix = "Return the page's HTML itself, not its path or URL.";
    findings.push(finding('app-no-html', uri, message, { severity: 'warning', fix }));
  }
  const meta = uiMetaOf(content) ?? uiMetaOf(result) ?? uiMetaOf(listed);
  if (uiMetaOf(result) && !uiMetaOf(content)) {
    const message = "The app's _meta.ui is next to contents, where a host may not look.";
    findings.push(finding('app-meta-place', uri, message));
  }
  return { document: { html, csp: readCsp(meta?.csp, uri, findings), meta: meta ?? {} }, findings };
}
