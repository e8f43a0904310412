// What was said in a game, and what the teammate thought.
import { MODULES, type Module } from '../../../agent/mind/mind.ts';
import { type CallNote, VERDICTS } from '../../../agent/notes.ts';
import { INTENTS, PHRASES, type Utterance } from '../../../env/messages.ts';
import type { Side } from '../../trial/communication.ts';
import {
  BOOLEAN,
  type Column,
  column,
  DOLLARS,
  INTEGER,
  MILLISECONDS,
  oneOf,
  type Table,
  TEXT,
  TICKS,
  TOKENS,
} from '../columns.ts';
import { ACTOR, GAME, type OfGame, type OfTick, PARTICIPANT, TICK } from './keys.ts';

export interface MessageRow extends OfTick {
  readonly actor: Side | undefined;
  readonly say: Utterance;
  readonly isDelivered: boolean;
}

export interface CallRow extends OfGame {
  readonly seat: number;
  readonly call: CallNote;
}

export const MESSAGES_TABLE: Table<MessageRow> = {
  name: 'messages',
  row: 'message from the person or the teammate',
  columns: [
    PARTICIPANT,
    GAME,
    TICK,
    ACTOR,
    column(
      'delivered',
      BOOLEAN,
      'FALSE for a message in a closed direction, which nobody received.',
      ({ isDelivered }) => isDelivered,
    ),
    column('phrase', oneOf(PHRASES), 'The button that the person pressed. People cannot type messages.', ({ say }) =>
      'phrase' in say ? say.phrase : null,
    ),
    column('messageText', TEXT, "The teammate's words.", ({ say }) => ('text' in say ? say.text : null)),
    column('intent', oneOf(INTENTS), 'The work that the teammate announced.', ({ say }) =>
      'text' in say ? say.intent : null,
    ),
  ],
};

function resultText({ result }: CallNote): string | null | undefined {
  return result && ('thought' in result ? result.thought : result.text);
}

const moduleColumn = (modules: readonly Module[]): Column<CallRow> =>
  column('module', oneOf(modules), 'The reasoning module that was called.', ({ call }) => call.module);

/** For a study that also asks these on-demand modules. */
export function callsTable(onDemand: readonly Module[]): Table<CallRow> {
  const widened = moduleColumn([...MODULES, ...onDemand]);
  return { ...CALLS_TABLE, columns: CALLS_TABLE.columns.map((each) => (each.name === widened.name ? widened : each)) };
}

export const CALLS_TABLE: Table<CallRow> = {
  name: 'calls',
  row: "call of the teammate's mind. Prompts and raw replies are in the logs",
  columns: [
    PARTICIPANT,
    GAME,
    moduleColumn(MODULES),
    column(
      'askedTick',
      TICKS,
      'The tick whose state it was given. Empty if it was never sent.',
      ({ call }) => call.askedTick,
    ),
    column(
      'endedTick',
      TICKS,
      'The tick on which its reply came in, or it was given up.',
      ({ call }) => call.endedTick,
    ),
    column(
      'callVerdict',
      oneOf(VERDICTS),
      'invalid: the reply could not be used. failed: none came. dropped: the game or its server stopped first.',
      ({ call }) => call.verdict,
    ),
    column('callProblem', TEXT, 'Why it was not applied.', ({ call }) => call.reason),
    column(
      'model',
      TEXT,
      'The model id that the provider returned. Empty for the builtin mind.',
      ({ call }) => call.exchange?.model,
    ),
    column(
      'latencyMs',
      MILLISECONDS,
      'From the call to its end, with queueing and retries.',
      ({ call }) => call.exchange?.latencyMs,
    ),
    column('requestAttempts', INTEGER, 'Requests sent for this call.', ({ call }) => call.exchange?.attempts),
    column('inputTokens', TOKENS, 'Tokens in the prompt.', ({ call }) => call.exchange?.inputTokens),
    column('outputTokens', TOKENS, 'Tokens in the reply.', ({ call }) => call.exchange?.outputTokens),
    column('costUsd', DOLLARS, 'What the call cost, where prices were given.', ({ call }) => call.exchange?.costUsd),
    column('resultText', TEXT, 'The belief, guideline, thought or message that came of it.', ({ call }) =>
      resultText(call),
    ),
  ],
};
