import { InspectorError } from '@inspector/errors/error';
import type { OAuthSettings } from './oauth-settings.ts';
import type { RemoteConfig, ServerConfig, StdioConfig } from './server.ts';
import { nameOf, valuesIn } from './settings.ts';
import { urlError } from './urls.ts';

/** Timers overflow past this many milliseconds, and then fire at once. */
export const MAX_TIMEOUT_MS = 2 ** 31 - 1;

function commandError({ command, args, env, cwd }: StdioConfig): string | undefined {
  if (command.trim() === '') return 'The command is empty.';
  const name = Object.keys(env).find((each) => each === '' || each.includes('='));
  if (name !== undefined) return 'The name of an environment variable cannot be empty or contain "=".';
  const texts = [command, args, cwd ?? '', Object.entries(env)].flat(2);
  return texts.some((text) => text.includes('\0'))
    ? 'The command, an argument or a variable contains a NUL character.'
    : undefined;
}

/** The messages leave out whatever may be a credential. */
function headerError([name, value]: [string, string]): string | undefined {
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) {
    return 'The name of a header must be one ASCII word, without a colon or a space.';
  }
  return /[^\t -~\u0080-\u00ff]/.test(value.replaceAll(/\$\{[^{}]*\}/g, ''))
    ? `The header ${name} has a line break or a character that HTTP cannot carry.`
    : undefined;
}

/** The safety of the flow rests on these, or a setting of their own gives them. */
const OUR_PARAMETERS =
  /^(?:client_id|client_secret|code_challenge|code_challenge_method|grant_type|redirect_uri|response_type|scope|state)$/;

function oauthError(settings: OAuthSettings): string | undefined {
  const { grant, clientId, clientSecret, privateKeyFile, clientMetadataUrl } = settings;
  const taken = Object.keys(settings.authorizationParams ?? {}).find((name) => OUR_PARAMETERS.test(name));
  if (taken) return `Inspector sets the OAuth parameter ${taken} itself, so it cannot be an extra one.`;
  if (settings.enterpriseManaged && grant === 'client_credentials')
    return 'Enterprise-managed authorization is for a user, so it cannot have the client credentials grant.';
  if (clientSecret && !clientId) return 'A client secret needs the client ID that it belongs to.';
  if (!clientId && !clientMetadataUrl && (privateKeyFile || grant === 'client_credentials'))
    return `${privateKeyFile ? 'A private key' : 'The client credentials grant'} needs a client ID.`;
  return undefined;
}

const remoteError = ({ url, headers, oauth = {} }: RemoteConfig): string | undefined =>
  urlError(url) ?? Object.entries(headers).map(headerError).find(Boolean) ?? oauthError(oauth);

/** Why no connection could ever be tried with a config. Shared by the form, the API and the file readers. */
export function configError(config: ServerConfig): string | undefined {
  for (const { setting, value } of valuesIn(config)) {
    // A value that is still to be asked for cannot be checked.
    const error =
      typeof value === 'string' && value !== '' && !value.includes('${') && setting.check?.(value);
    if (error) return `The ${nameOf(setting)} ${error}.`;
  }
  return config.type === 'stdio' ? commandError(config) : remoteError(config);
}

export function checkConfig<Config extends ServerConfig>(config: Config): Config {
  const error = configError(config);
  if (error !== undefined) throw new InspectorError(error);
  return config;
}
