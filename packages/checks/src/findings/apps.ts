// MCP Apps: what a server declares, and what goes wrong while an app runs.

import { APP_MIME_TYPE } from '@inspector/protocol/apps';
import type { Descriptors } from './descriptor.ts';

const APPS = 'https://modelcontextprotocol.io/extensions/apps/overview';

export const APP_FINDINGS = {
  'app-uri': {
    severity: 'error',
    means: "The URI of a tool's app does not begin with ui://, so hosts show no app.",
    fix: 'Give the resource a URI such as ui://shop/cart.html, and put that in _meta.ui.resourceUri.',
    spec: APPS,
  },
  'app-flat-uri': {
    severity: 'warning',
    means: 'A tool names its app only with the deprecated key "ui/resourceUri".',
    fix: 'Set _meta.ui.resourceUri.',
    spec: APPS,
  },
  'app-meta-on-tool': {
    severity: 'warning',
    means: 'A tool has ui.csp or ui.permissions, which hosts ignore on a tool.',
    fix: "Move them to _meta.ui of the content that the app's resource returns.",
    spec: APPS,
  },
  'app-visibility': {
    severity: 'error',
    means: 'A tool has a ui.visibility that is not a list of "model" and "app".',
    fix: 'Write ["model"] or ["app"], or omit it for both.',
  },
  'app-resource-missing': {
    severity: 'error',
    means: "The app's resource could not be read.",
    fix: "Register a resource with exactly the URI in the tool's _meta.ui.resourceUri. If it reads a built HTML file, build that first.",
    spec: APPS,
  },
  'app-no-html': {
    severity: 'error',
    means: "The app's resource contains no HTML.",
    fix: 'Return contents: [{uri, mimeType, text}] with the HTML in text, or as base64 in blob.',
    note: 'For text without any tag, such as a path, it is a warning.',
    spec: APPS,
  },
  'app-mime-type': {
    severity: 'error',
    means: "The app's resource has the wrong MIME type, so hosts do not show it.",
    fix: `Set mimeType to exactly "${APP_MIME_TYPE}" in the content that resources/read returns.`,
  },
  'app-meta-place': {
    severity: 'warning',
    means: "The app's _meta.ui is in a place where a host may not look for it.",
    fix: 'Put it in the entry of contents that resources/read returns, as the specification says.',
  },
  'app-csp-entry': {
    severity: 'warning',
    means: 'Part of _meta.ui.csp is invalid, so it is left out of the content security policy.',
    fix: 'Write a list of origins, such as ["https://api.example.com", "https://*.example.com"].',
    spec: APPS,
  },
  'app-csp-blocked': {
    severity: 'error',
    means: 'The content security policy blocked something that the app tried to load or run.',
    fix: 'Add its origin to _meta.ui.csp in the content that resources/read returns.',
    note: 'For `eval`, which no setting allows, it is a warning.',
    spec: APPS,
  },
  'app-file-not-loaded': {
    severity: 'error',
    means: 'The app could not load a file.',
    fix: 'An app is one HTML document with no other files. Inline the file, or load it from an origin in _meta.ui.csp.resourceDomains.',
  },
  'app-script-error': {
    severity: 'error',
    means: "The app's script threw an error.",
    fix: "The browser's developer tools show the stack.",
  },
  'app-not-json-rpc': {
    severity: 'error',
    means: 'The app posted something that is not a JSON-RPC message. Hosts ignore it.',
    fix: 'Post an object, not a string, with jsonrpc: "2.0" and a method.',
  },
  'app-request-refused': {
    severity: 'error',
    means: 'The host rejected a request from the app.',
    fix: 'The Protocol pane shows the request and its response. The result of ui/initialize says what the host supports.',
  },
  'app-early-request': {
    severity: 'warning',
    means: 'The app sent a request before it had finished its handshake.',
    fix: 'Wait for app.connect() first. A strict host drops such a request.',
  },
  'app-not-initialized': {
    severity: 'error',
    means: 'The app has not finished its handshake, so a host gives it neither the arguments nor the result.',
    fix: 'Call app.connect() of @modelcontextprotocol/ext-apps when the page starts. Inspector does not provide window.openai.',
  },
  'app-sandbox-unreachable': {
    severity: 'error',
    means: 'The sandbox did not load in this browser.',
    fix: 'It has its own port (MCP_SANDBOX_PORT, 6275). In a container or over SSH, forward that port too, with the same number. Behind a reverse proxy, give it an origin of its own and set MCP_SANDBOX_FULL_ADDRESS.',
  },
} satisfies Descriptors;
