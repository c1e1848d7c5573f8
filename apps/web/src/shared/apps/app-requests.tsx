// What an app requests from a chat host. Inspector shows each request, and opens or saves nothing by itself.

import { nameInUri } from '@inspector/display/part';
import { fromBase64 } from '@inspector/protocol/base64';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { showError } from '../ui/toast.tsx';
import { visibleLine } from '../ui/visible.ts';
import type { AppBridge, McpUiHostCapabilities } from '@modelcontextprotocol/ext-apps/app-bridge';
import type { ReactNode } from 'react';

export interface AppRequest {
  label: 'Message' | 'Model context' | 'Link' | 'Download' | 'Log';
  text: string;
  link?: string;
  file?: { name: string; text?: string; base64?: string };
}

const CONTENT = { text: {}, image: {}, audio: {}, resource: {}, resourceLink: {} };

export const REQUEST_CAPABILITIES: McpUiHostCapabilities = {
  openLinks: {},
  downloadFile: {},
  logging: {},
  message: CONTENT,
  updateModelContext: { ...CONTENT, structuredContent: {} },
};

const summaryOf = (content: { type: string; text?: string }[] = []): string =>
  content.map(({ type, text }) => text ?? `[${type}]`).join(' ');

export function answerRequests(bridge: AppBridge, show: (request: AppRequest) => void): void {
  const done = Promise.resolve({});
  const offerLink = (label: AppRequest['label'], url: string): boolean => {
    const isWeb = /^https?:\/\//i.test(url) && URL.canParse(url);
    show(
      isWeb
        ? { label, text: url, link: url }
        : { label, text: `Refused, because it is not an http(s) URL: ${url}` },
    );
    return isWeb;
  };
  bridge.onmessage = ({ content }) => {
    show({ label: 'Message', text: summaryOf(content) });
    return done;
  };
  bridge.onupdatemodelcontext = ({ content, structuredContent }) => {
    show({
      label: 'Model context',
      text: [summaryOf(content), JSON.stringify(structuredContent)].join(' ').trim(),
    });
    return done;
  };
  bridge.onopenlink = ({ url }) => Promise.resolve(offerLink('Link', url) ? {} : { isError: true });
  bridge.ondownloadfile = ({ contents }) => {
    const offered = contents.map((item) => {
      if (item.type === 'resource_link') return offerLink('Download', item.uri);
      const { resource } = item;
      const name = nameInUri(resource.uri) ?? 'download';
      const file = 'text' in resource ? { name, text: resource.text } : { name, base64: resource.blob };
      show({ label: 'Download', text: name, file });
      return true;
    });
    return Promise.resolve(offered.includes(false) ? { isError: true } : {});
  };
  bridge.addEventListener('loggingmessage', ({ level, data }) =>
    show({ label: 'Log', text: `${level}: ${typeof data === 'string' ? data : JSON.stringify(data)}` }),
  );
}

const MAX_SHOWN_LENGTH = 2000;

function save({ name, text, base64 = '' }: NonNullable<AppRequest['file']>): void {
  const bytes = text ?? fromBase64(base64);
  if (bytes === undefined) showError(`The app's blob for ${name} is not base64.`);
  else download(name, new Blob([bytes]));
}

/** The latest first. */
export function AppRequestList({ requests }: { requests: AppRequest[] }): ReactNode {
  if (requests.length === 0) return null;
  return (
    <ul
      aria-label="From the app"
      tabIndex={0}
      className="max-h-24 shrink-0 overflow-y-auto border-t py-1 text-sm"
    >
      {requests.map(({ label, text, link, file }, index) => (
        <li key={index} className="flex min-h-6 items-baseline gap-2 px-3">
          <span className="w-24 shrink-0 text-muted">{label}</span>
          <span className={`min-w-0 flex-1 font-mono ${link ? 'wrap-anywhere' : 'truncate'}`}>
            {visibleLine(text.slice(0, MAX_SHOWN_LENGTH))}
          </span>
          {link && (
            <a href={link} target="_blank" rel="noreferrer" className="font-medium text-accent underline">
              Open
            </a>
          )}
          {file && (
            <Button size="sm" onClick={() => save(file)}>
              Save
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}
