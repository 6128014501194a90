import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../errors';
import { hash, randomSecret } from '../secrets';

export const COOKIE = 'kanly';
const SECRET = /^[\w-]{32,128}$/;
/** The longest that browsers allow. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** Other schemes belong to a proxy in front, such as one that asks for a password. */
function bearerOf(request: FastifyRequest): string | undefined {
  return /^Bearer\b\s*(.*)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function secretOf(request: FastifyRequest): string | null {
  const bearer = bearerOf(request);
  if (bearer !== undefined && !SECRET.test(bearer))
    throw new ApiError('unauthenticated', 'A bearer token is 32 to 128 letters, digits, dashes or underscores.');
  const secret = bearer ?? request.cookies[COOKIE];
  return secret && SECRET.test(secret) ? secret : null;
}

export function ownerOf(request: FastifyRequest): string | null {
  const secret = secretOf(request);
  return secret && hash(secret);
}

/** Gives the caller's secret, making one if they have none, and renews the cookie. */
export function keepSecret(request: FastifyRequest, reply: FastifyReply): string {
  const secret = secretOf(request) ?? randomSecret();
  // Lax, because under Strict a link from another site would arrive without the cookie and be given a new one.
  const options = { httpOnly: true, sameSite: 'lax', secure: 'auto', path: '/', maxAge: COOKIE_SECONDS } as const;
  if (bearerOf(request) === undefined) void reply.setCookie(COOKIE, secret, options);
  return secret;
}

function isOwnOrigin(origin: string, host: string): boolean {
  if (origin === `https://${host}` || origin === `http://${host}`) return true;
  try {
    const url = new URL(origin);
    return url.host === new URL(`${url.protocol}//${host}`).host;
  } catch {
    return false;
  }
}

/** Keeps another site's page from acting with a player's cookie. Browsers always name the origin; scripts need not. */
export function checkOrigin(request: FastifyRequest): void {
  if (bearerOf(request) !== undefined) return;
  const { origin, 'sec-fetch-site': site } = request.headers;
  const own = origin === undefined ? site !== 'cross-site' && site !== 'same-site' : isOwnOrigin(origin, request.host);
  if (own) return;
  // The browser vouches for the page, so it is a proxy that has changed the host's name on the way.
  const message =
    site === 'same-origin'
      ? "The proxy in front of this server must pass on the Host header. Tell the server's admin."
      : 'This request comes from a page of another site.';
  throw new ApiError('forbidden', message);
}

/** Where the caller reaches this server, for links back to it. */
export function originOf({ protocol, host }: FastifyRequest): string {
  const base = `${protocol === 'https' ? 'https' : 'http'}://${host}`;
  if (!URL.canParse(base)) throw new ApiError('malformed', 'The Host header is not a host.');
  return new URL(base).origin;
}
