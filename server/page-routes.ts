import { extname, join } from 'node:path';
import express, { type RequestHandler, type Response, Router } from 'express';
import { packageFile } from '../experiments/package-files.ts';
import { allowEmbedding, allowMicrophone } from './security-headers.ts';

const GZIP = '.gz';

/** The build puts a compressed copy beside each asset, so that no tick ever waits for compression. */
const preferGzip: RequestHandler = (request, response, next) => {
  response.vary('Accept-Encoding');
  if (request.acceptsEncodings('gzip')) request.url = request.path + GZIP;
  next();
};

function labelGzip(response: Response, path: string): void {
  if (path.endsWith(GZIP)) response.type(extname(path.slice(0, -GZIP.length))).set('Content-Encoding', 'gzip');
}

/** An asset's name holds a hash of its content, so browsers may keep it for good. Proxies may keep no `private` one. */
export function builtAssets(folder: string, audience: 'public' | 'private'): RequestHandler[] {
  function setHeaders(response: Response, path: string): void {
    response.set('Cache-Control', `${audience}, max-age=31536000, immutable`);
    labelGzip(response, path);
  }
  return [preferGzip, express.static(join(packageFile('dist/public'), folder), { setHeaders, redirect: false })];
}

export function pageRoutes(page: string, offersSpeech = false): Router {
  const pages = packageFile('dist/public');
  function setHeaders(response: Response, path: string): void {
    if (!path.endsWith(page)) return;
    allowEmbedding(response);
    if (offersSpeech) allowMicrophone(response);
  }
  // The demo's page explains the bundled study's conditions, so a server gives out no page but its own.
  return Router()
    .use('/assets', builtAssets('assets', 'public'))
    .get(['/', `/${page}`, /^\/\w+\.(svg|md)$/], express.static(pages, { index: page, setHeaders }));
}
