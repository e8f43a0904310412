import { timingSafeEqual } from 'node:crypto';
import type { RequestListener } from 'node:http';
import express from 'express';
import { isStorageFault } from '../../experiments/store/storage-fault.ts';
import { DiskDownload } from '../console/route.ts';
import { Refused, refusalHandler, storageRefusal } from '../refusal.ts';
import { type Answerers, CALL_PATH, type CallName, KEY_HEADER, MISDIRECTED } from './calls.ts';

/** Answers other processes. It stands apart from the public routes, so no limit or gate of theirs holds it up. */
export function answerCalls(
  key: string,
  answerers: Partial<Answerers>,
  report: (problem: string) => void,
): RequestListener {
  const wanted = Buffer.from(key);
  return express()
    .disable('x-powered-by')
    .disable('etag')
    .use((request, response, next) => {
      const given = Buffer.from(request.get(KEY_HEADER) ?? '');
      if (given.length === wanted.length && timingSafeEqual(given, wanted)) next();
      else response.status(MISDIRECTED).end();
    })
    .post(`${CALL_PATH}:name`, express.json(), async (request, response) => {
      const name = request.params.name as CallName;
      const answerer = Object.hasOwn(answerers, name) ? answerers[name] : undefined;
      if (!answerer) throw new Refused('full', 'The server is starting. Please wait a moment.');
      const answer = await answerer(request.body as never).catch((error: unknown) => {
        throw isStorageFault(error) ? storageRefusal() : error;
      });
      if (answer instanceof DiskDownload) response.sendFile(answer.file.path, { dotfiles: 'allow' });
      else response.json(answer);
    })
    .use(refusalHandler(report));
}
