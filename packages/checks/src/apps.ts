// Judges what a server declares for MCP Apps: a tool's link to its app, and the app's resource.

import {
  APP_MIME_TYPE,
  type AppCsp,
  type AppDocument,
  appUriOf,
  CSP_LISTS,
  declaredAppUri,
  FLAT_URI_KEY,
  uiMetaOf,
} from '@inspector/protocol/apps';
import type { Finding, Severity } from '@inspector/protocol/finding';
import { isRecord } from '@inspector/json/text';
import { describe, quote, type Scan } from './spec/scan.ts';

/** A host with an optional scheme, wildcard, port and path. Anything else could rewrite the policy. */
const ORIGIN =
  /^(?:(?:https?|wss?):\/\/)?(?:\*\.)?[a-z\d-]+(?:\.[a-z\d-]+)*(?::(?:\d+|\*))?(?:\/[\w./%~@+-]*)?$/i;
const CSP_KEYS: readonly string[] = [...CSP_LISTS, 'wasmUnsafeEval'];

export function checkAppTool(tool: unknown, scan: Scan): void {
  if (!isRecord(tool) || tool._meta === undefined) return;
  const ui = uiMetaOf(tool) ?? {};
  const report = (rule: string, severity: Severity, says: string, fix: string): void =>
    scan.report({ rule, severity, says, fix }, '_meta');
  if (declaredAppUri(tool) !== undefined && appUriOf(tool) === undefined) {
    const fix = 'Give the resource a URI such as ui://shop/cart.html, and name that in _meta.ui.resourceUri.';
    report('app-uri', 'error', 'names an app whose URI does not begin with ui://, so hosts show none', fix);
  } else if (appUriOf(tool) !== undefined && ui.resourceUri === undefined) {
    const says = `names its app only by the deprecated key "${FLAT_URI_KEY}"`;
    report('app-flat-uri', 'warning', says, 'Set _meta.ui.resourceUri.');
  }
  if ('csp' in ui || 'permissions' in ui) {
    const fix = "Move them to _meta.ui of the content that the app's resource returns.";
    report('app-meta-on-tool', 'warning', 'has ui.csp or ui.permissions, which hosts ignore on a tool', fix);
  }
  const { visibility = [] } = ui;
  if (!Array.isArray(visibility) || visibility.some((who) => who !== 'model' && who !== 'app')) {
    const says = 'has a ui.visibility that is not a list of "model" and "app"';
    report('app-visibility', 'error', says, 'Write ["model"], ["app"], or leave it out for both.');
  }
}

/** The entry of a `resources/read` result that holds the app. */
export function appContentOf(uri: string, result: unknown): Record<string, unknown> | undefined {
  const contents = isRecord(result) && Array.isArray(result.contents) ? result.contents.filter(isRecord) : [];
  return contents.find((content) => content.uri === uri) ?? contents[0];
}

export function unreadableApp(uri: string, reason: string): Finding {
  return {
    rule: 'app-resource-missing',
    severity: 'error',
    message: `The app's resource could not be read: ${reason}`,
    where: uri,
    fix: "Register a resource under exactly the URI in the tool's _meta.ui.resourceUri. If it reads a built HTML file, build that first.",
  };
}

type Report = (rule: string, severity: Severity, message: string, fix: string) => void;

function readCsp(declared: unknown, report: Report): AppCsp | undefined {
  if (declared === undefined) return undefined;
  const ignored = (what: string, fix: string): void =>
    report('app-csp-entry', 'warning', `${what}, so it is left out of the policy.`, fix);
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
    const fix = 'Write a list of origins, such as ["https://api.example.com", "https://*.example.com"].';
    if (Array.isArray(entries)) {
      csp[list] = entries.filter((entry: unknown): entry is string => {
        const isOrigin = typeof entry === 'string' && ORIGIN.test(entry);
        if (!isOrigin) ignored(`In _meta.ui.csp.${list}, ${describe(entry)} is not an origin`, fix);
        return isOrigin;
      });
    } else if (entries !== undefined) ignored(`_meta.ui.csp.${list} is not a list`, fix);
  }
  return csp;
}

function htmlOf({ text, blob }: Record<string, unknown>): string | undefined {
  // A file that was read with its byte order mark would put the page in quirks mode.
  if (typeof text === 'string') return text.replace(/^\ufeff/, '');
  try {
    if (typeof blob !== 'string') return undefined;
    return new TextDecoder().decode(Uint8Array.from(atob(blob), (byte) => byte.charCodeAt(0)));
  } catch {
    return undefined;
  }
}

/** `listed` is the resource's entry in `resources/list`, if it has one. */
export function readAppResource(
  uri: string,
  result: unknown,
  listed?: unknown,
): { document?: AppDocument; findings: Finding[] } {
  const findings: Finding[] = [];
  const report: Report = (rule, severity, message, fix) =>
    void findings.push({ rule, severity, message, where: uri, fix });
  const content = appContentOf(uri, result);
  const html = content && htmlOf(content);
  if (!content || !html?.trim()) {
    const fix = 'Return contents: [{uri, mimeType, text}] with the HTML in text, or as base64 in blob.';
    report('app-no-html', 'error', "The app's resource holds no HTML.", fix);
    return { findings };
  }
  const { mimeType } = content;
  if (mimeType !== APP_MIME_TYPE) {
    const has = typeof mimeType === 'string' ? `the MIME type ${quote(mimeType)}` : 'no MIME type';
    const fix = `Set mimeType to exactly "${APP_MIME_TYPE}" in the content that resources/read returns.`;
    report('app-mime-type', 'error', `The app's resource has ${has}, so hosts do not show it.`, fix);
    return { findings };
  }
  if (!html.includes('<')) {
    const fix = "Return the page's HTML itself, not its path or address.";
    report('app-no-html', 'warning', `The app's resource has no HTML tag: ${quote(html)}.`, fix);
  }
  const meta = uiMetaOf(content) ?? uiMetaOf(result) ?? uiMetaOf(listed);
  if (meta && !uiMetaOf(content)) {
    const place = uiMetaOf(result) ? 'beside contents' : 'only in resources/list';
    const fix =
      'Put it in the entry of contents that resources/read returns, where the specification has it.';
    report('app-meta-place', 'warning', `The app's _meta.ui is ${place}, where a host may not look.`, fix);
  }
  return { document: { html, csp: readCsp(meta?.csp, report), meta: meta ?? {} }, findings };
}
