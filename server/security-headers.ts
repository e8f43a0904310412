import type { RequestHandler, Response } from 'express';

/** The pages load nothing from elsewhere. Phaser decodes its stock textures from `data:` addresses. */
const SOURCES =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
  "base-uri 'none'; form-action 'none'";

/** Half a year, and for this host alone: its subdomains may be somebody else's. */
const HTTPS_ONLY = 'max-age=15552000';

function permissions(microphone: '' | 'self'): string {
  return `camera=(), microphone=(${microphone}), geolocation=(), payment=(), usb=()`;
}

export const SECURITY_HEADERS: Readonly<Record<string, string>> = {
  'Content-Security-Policy': `${SOURCES}; frame-ancestors 'none'`,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Permissions-Policy': permissions(''),
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
};

export const securityHeaders: RequestHandler = (request, response, next) => {
  response.set(SECURITY_HEADERS);
  if (request.secure) response.set('Strict-Transport-Security', HTTPS_ONLY);
  next();
};

/**
 * MTurk, survey tools and course pages show a study in a frame or a pop-up, from hosts that we cannot list. The page
 * has no cookie, so the site that frames it can act as nobody whose link it does not already have.
 */
export function allowEmbedding(response: Response): void {
  response.set({
    'Content-Security-Policy': `${SOURCES}; frame-ancestors *`,
    'Cross-Origin-Resource-Policy': 'cross-origin',
  });
  response.removeHeader('Cross-Origin-Opener-Policy');
  response.removeHeader('X-Frame-Options');
}

/** Lets the page ask its person for the microphone, which speech recognition needs. */
export function allowMicrophone(response: Response): void {
  response.set('Permissions-Policy', permissions('self'));
}
