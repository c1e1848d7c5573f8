import type { AppCsp } from '@inspector/protocol/apps';

/** The policy that the Apps specification gives for what a resource declares, or for one that declares nothing. */
export function policyFor(csp: AppCsp | undefined): string {
  const { connectDomains = [], resourceDomains = [], frameDomains = [], baseUriDomains = [] } = csp ?? {};
  const wasm = csp?.wasmUnsafeEval ? ["'wasm-unsafe-eval'"] : [];
  const directives = {
    'default-src': [],
    'script-src': ["'self'", "'unsafe-inline'", ...wasm, ...resourceDomains],
    'style-src': ["'self'", "'unsafe-inline'", ...resourceDomains],
    'img-src': ["'self'", 'data:', ...resourceDomains],
    'media-src': ["'self'", 'data:', ...resourceDomains],
    'font-src': csp ? ["'self'", ...resourceDomains] : [],
    'connect-src': csp ? ["'self'", ...connectDomains] : [],
    'frame-src': frameDomains,
    'object-src': [],
    'base-uri': baseUriDomains.length > 0 ? baseUriDomains : ["'self'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(' ') || "'none'"}`)
    .join('; ');
}

/**
 * What the page may frame. Unless it has a `sandboxUrl`, the sandbox has the page's host name, and a port that is
 * not known before its first use. A policy has no way to name an IPv6 address.
 */
export function sandboxSources(pageHostnames: string[], sandboxUrl: string | undefined): string {
  const addresses = sandboxUrl
    ? [new URL(sandboxUrl)]
    : pageHostnames.map((hostname) => ({ protocol: 'http:', hostname, origin: `http://${hostname}:*` }));
  const sources = addresses.map(({ protocol, hostname, origin }) =>
    /^[a-z\d.-]+$/i.test(hostname) ? origin : protocol,
  );
  return [...new Set(sources)].join(' ');
}
