import { consent } from '../support/oauth.ts';
import { inspector, withJson } from './harness.ts';

export const ANY_PORT = 'http://127.0.0.1:0/oauth/callback';

/** Runs a command that must ask for a sign-in. `true` would open a browser, so none is on the PATH. */
export async function signingIn(args, home, answer, mode = '--cli') {
  const env = {
    MCP_AUTO_OPEN_ENABLED: 'true',
    MCP_OAUTH_CALLBACK_URL: ANY_PORT,
    PATH: home,
    BROWSER: 'true',
  };
  const running = inspector([mode, ...args], { home, env });
  const [, url] = await running.waitFor('stderr', /browser:\n(http\S+)\n/);
  await consent(url, answer);
  return withJson({ ...(await running.done), address: new URL(url) });
}
