import { UserError } from '../errors/errors.js';

/**
 * The error for an answer that the service which was asked does not give, such as a proxy's login page. The body is
 * never shown, because such a page may repeat the request's credentials.
 */
export function foreignAnswer(service: string, url: URL, status: number): UserError {
  return new UserError(
    `The answer from ${url.host} (HTTP ${status}) is not one that ${service} gives. A proxy or a login page ` +
      'may stand in between. Check the address, HTTPS_PROXY and NO_PROXY, and that this machine is let through.',
  );
}
