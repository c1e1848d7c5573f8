// The page only ever holds masks. They are put back here, and one that we cannot put back is never sent.

import { InspectorError } from '@inspector/errors/error';
import { unquote } from '@inspector/json/text';
import { firstMask } from '@inspector/secrets/masks';
import type { Secrets } from '@inspector/secrets/secrets';
import type { ServerConfig } from '@inspector/config/server';

function refuseMasks(text: string): void {
  const mask = firstMask(text);
  if (mask !== undefined)
    throw new InspectorError(
      `${mask} stands for a secret that this server's settings do not hold. Put the real value in its place.`,
    );
}

export function unmaskedText(text: string, secrets: Secrets): string {
  const unmasked = secrets.unmaskJson(text);
  refuseMasks(unmasked);
  return unmasked;
}

export const unmaskedString = (value: string, secrets: Secrets): string =>
  unquote(unmaskedText(JSON.stringify(value), secrets));

export function unmaskedConfig(config: ServerConfig, secrets: Secrets): ServerConfig {
  const unmasked = secrets.unmaskConfig(config);
  refuseMasks(JSON.stringify(unmasked));
  return unmasked;
}
