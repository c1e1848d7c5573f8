// The options that set a server's settings.

import { CAPABILITIES } from '@inspector/config/capabilities';
import { GRANTS } from '@inspector/config/oauth-settings';
import type { OptionGroup } from '../arguments/mode.ts';

/** `Name: value`, but neither a URL nor a Windows path. */
const HEADER = /^(?!-|[a-z]:[\\/])[\w-]+:(?!\/\/)/i;

export const SETTINGS = {
  title: 'Server settings',
  options: {
    '--transport': { choices: ['stdio', 'http', 'sse'], help: 'Default: by the look of the target' },
    '-e': { value: 'KEY=VALUE', help: 'An environment variable for the command' },
    '--env-file': { value: 'FILE', help: 'Variables from a .env file' },
    '--inherit-env': { help: 'Pass on your whole environment' },
    '--cwd': { value: 'DIR', help: "The command's working directory" },
    '--header': { value: '"NAME: VALUE"', continues: HEADER, help: 'An HTTP header' },
    '--mark-secret': { value: 'NAME', help: 'Treat this variable or header as a secret' },
    '--ca-file': { value: 'FILE', help: 'Also trust these certificates' },
    '--insecure': { help: "Do not verify the server's certificate" },
    '--cert-file': { value: 'FILE', help: 'A client certificate: PEM or PKCS #12' },
    '--cert-key-file': { value: 'FILE', help: 'Its key, if that is a file of its own' },
    '--cert-passphrase': { value: 'TEXT', help: "Its key's passphrase" },
    '--proxy': { value: 'URL', help: 'In place of HTTP(S)_PROXY; "none" for none' },
    '--root': { value: 'PATH', help: 'A root to offer to the server' },
    '--protocol-era': { choices: ['legacy', 'auto', 'modern'], help: 'Which handshake to use' },
    '--protocol-version': { value: 'VERSION', help: 'The protocol version to ask for' },
    '--without': { value: 'CAPABILITY', choices: CAPABILITIES, help: 'A client capability not to declare' },
    '--connect-timeout': { value: 'MS', help: 'Default 15000; 0 for none' },
    '--request-timeout': { value: 'MS', help: 'Default 60000, reset by progress; 0 for none' },
    '--traceparent': { help: "Send a W3C traceparent in each request's _meta" },
  },
  variables: {
    HTTP_PROXY: 'The proxy for http URLs',
    HTTPS_PROXY: 'The proxy for https URLs',
    NO_PROXY: 'Comma-separated hosts to reach without a proxy',
  },
} as const satisfies OptionGroup;

export const OAUTH_CLIENT = {
  title: 'OAuth client',
  options: {
    '--client-id': { value: 'ID', help: 'A client that is registered already' },
    '--client-secret': { value: 'SECRET', help: 'Its secret' },
    '--client-metadata-url': { value: 'URL', help: 'A client ID metadata document' },
    '--oauth-scopes': { value: 'SCOPES', help: 'In place of those that the server names' },
    '--oauth-param': { value: 'KEY=VALUE', help: 'An extra authorization parameter' },
    '--oauth-grant': { value: 'GRANT', choices: GRANTS, help: GRANTS.join(' or ') },
    '--oauth-key-file': { value: 'FILE', help: 'Sign a JWT with this key, in place of a secret' },
    '--oauth-dpop': { help: 'Bind tokens to a key' },
  },
} as const satisfies OptionGroup;

/** The options that become part of a server's entry in the catalog. */
export const TARGET_SETTINGS = Object.keys({ ...SETTINGS.options, ...OAUTH_CLIENT.options });

declare module '../arguments/flags.ts' {
  interface OptionGroups {
    settings: typeof SETTINGS | typeof OAUTH_CLIENT;
  }
}
