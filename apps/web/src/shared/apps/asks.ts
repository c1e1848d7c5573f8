// What an app asks of a chat host. Inspector shows each request, and opens or saves nothing by itself.

import type { AppBridge, McpUiHostCapabilities } from '@modelcontextprotocol/ext-apps/app-bridge';

export interface Ask {
  label: 'Message' | 'Model context' | 'Link' | 'Download' | 'Log';
  text: string;
  link?: string;
  file?: { name: string; text?: string; base64?: string };
}

const CONTENT = { text: {}, image: {}, audio: {}, resource: {}, resourceLink: {} };

export const ASK_CAPABILITIES: McpUiHostCapabilities = {
  openLinks: {},
  downloadFile: {},
  logging: {},
  message: CONTENT,
  updateModelContext: { ...CONTENT, structuredContent: {} },
};

const gistOf = (content: { type: string; text?: string }[] = []): string =>
  content.map(({ type, text }) => text ?? `[${type}]`).join(' ');

export function answerAsks(bridge: AppBridge, show: (ask: Ask) => void): void {
  const done = Promise.resolve({});
  const offerLink = (label: Ask['label'], url: string): boolean => {
    const isWeb = /^https?:\/\//i.test(url) && URL.canParse(url);
    show(
      isWeb ? { label, text: url, link: url } : { label, text: `Refused, since it is not http(s): ${url}` },
    );
    return isWeb;
  };
  bridge.onmessage = ({ content }) => {
    show({ label: 'Message', text: gistOf(content) });
    return done;
  };
  bridge.onupdatemodelcontext = ({ content, structuredContent }) => {
    show({
      label: 'Model context',
      text: [gistOf(content), JSON.stringify(structuredContent)].join(' ').trim(),
    });
    return done;
  };
  bridge.onopenlink = ({ url }) => Promise.resolve(offerLink('Link', url) ? {} : { isError: true });
  bridge.ondownloadfile = ({ contents }) => {
    const offered = contents.map((item) => {
      if (item.type === 'resource_link') return offerLink('Download', item.uri);
      const { resource } = item;
      const name = resource.uri.split('/').at(-1) || 'download';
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
