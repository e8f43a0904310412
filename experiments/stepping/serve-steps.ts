import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { InputError } from '../../env/input-error.ts';
import { checked } from '../user-files.ts';
import { Batch, PartnerFailure, type SendPart } from './batch.ts';
import { ENV_PROTOCOL_VERSION, requestSchema } from './requests.ts';
import { readSetup } from './setup.ts';

/** How long requests that are still unanswered when the input ends may wait for a partner. */
const LAST_REQUESTS_MS = 1000;

/** Answers requests, in order, until the input ends: see docs/python.md. */
export async function serveSteps(input: Readable, write: (line: string) => void): Promise<void> {
  let batch: Batch | undefined;

  async function answer(message: unknown, reply: (body: object) => void): Promise<void> {
    const { open, reset, step } = checked(requestSchema, message, {});
    const send: SendPart = (kitchens) => reply({ kitchens });
    if (open !== undefined) {
      const setup = await readSetup(open);
      batch?.stop();
      batch = new Batch(setup);
      return reply({ rows: setup.layout.layout.rows, rules: setup.rules, chefs: setup.chefs });
    }
    if (batch && step) return batch.step(step, send);
    if (batch && reset !== undefined) return batch.reset(reset, send);
    throw new InputError('send "open" first, and then "reset" or "step".');
  }

  async function answerLine(line: string): Promise<void> {
    let id: unknown = null;
    const reply = (body: object): void => write(`${JSON.stringify({ id, ...body })}\n`);
    try {
      const message = parsed(line);
      if (Number.isInteger(message?.id)) id = message?.id;
      await answer(message, reply);
    } catch (error) {
      if (error instanceof PartnerFailure) reply({ failure: error.message });
      else if (error instanceof InputError) reply({ invalid: error.message });
      else throw error;
    }
  }

  write(`${JSON.stringify({ mtomEnv: ENV_PROTOCOL_VERSION })}\n`);
  try {
    await new Promise<void>((resolve, reject) => {
      let answered = Promise.resolve();
      createInterface({ input })
        .on('line', (line) => {
          if (line.trim()) answered = answered.then(() => answerLine(line)).catch(reject);
        })
        .on('close', () => {
          setTimeout(resolve, LAST_REQUESTS_MS).unref();
          answered.then(resolve, reject);
        });
    });
  } finally {
    batch?.stop();
  }
}

function parsed(line: string): { readonly id?: unknown } | null {
  try {
    return JSON.parse(line);
  } catch {
    throw new InputError('this is not valid JSON. Send one request a line.');
  }
}
