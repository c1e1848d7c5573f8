// When two issuers are one.

/** Entra's metadata for many tenants has this where a tenant's id will be. */
const TENANT = '{tenantid}';
const MANY_TENANTS = /^(?:common|organizations|consumers)$/;
const TENANT_ID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

export const withoutSlash = (url: string): string => url.replace(/\/$/, '');

/** The placeholder stands only for a whole segment of the path, so the origins are the same. */
function fills(url: string, template: string, tenant: RegExp): boolean {
  const parts = template.split('/');
  const at = parts.indexOf(TENANT, 'https://host'.split('/').length);
  const given = url.split('/')[at] ?? '';
  return tenant.test(given) && parts.with(at, given).join('/') === url;
}

/** Whether the metadata that was fetched for `named` may have this `issuer`, as that of many tenants does. */
export const isTemplateFor = (named: string, issuer: string): boolean =>
  fills(withoutSlash(named), withoutSlash(issuer), MANY_TENANTS);

export const isIssuerOf = (named: string, issuer: string): boolean =>
  withoutSlash(named) === withoutSlash(issuer) || isTemplateFor(named, issuer);

/** The issuer that a redirect must name: the metadata's, or the user's own tenant if that is a template. */
export const expectedIssuer = (issuer: string, iss: string | undefined): string =>
  iss !== undefined && fills(iss, issuer, TENANT_ID) ? iss : issuer;
