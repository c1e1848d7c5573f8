// The address that a server wants the user to open, in URL mode elicitation.

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** `undefined` for anything but a web page, since another scheme could run a script or a program. */
export function pageAt(address: string): URL | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  return url?.protocol === 'https:' || url?.protocol === 'http:' ? url : undefined;
}

export function addressWarnings(address: string): string[] {
  const page = pageAt(address);
  if (!page) return ['This is not an http or https address, so Inspector does not open it.'];
  const { protocol, hostname, username, password } = page;
  return [
    protocol === 'http:' && !LOOPBACK.test(hostname) && 'The page is not encrypted.',
    /(?:^|\.)xn--/.test(hostname) &&
      "The host's name has letters outside ASCII, which can imitate another name.",
    username + password !== '' && 'What stands before the @ is a user name, not the host.',
  ].filter((warning) => warning !== false);
}
