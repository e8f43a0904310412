// A teammate's turns, how they are coded, and what interviewers recorded of them. See docs/concurrent/coding.md.
import { TASK_OUTCOMES } from '../../../agent/process/process-notes.ts';
import { BURGERS } from '../../../env/items.ts';
import { inWords } from '../../analysis/wording.ts';
import {
  type Annotation,
  CATEGORIES,
  CATEGORY_OF,
  CODES,
  categoriesOf,
  ENABLING_FACTORS,
  type Episode,
  finalCodes,
  INFERRED_CODES,
  TRIGGERS,
  type Turn,
} from '../../turns/vocabulary.ts';
import { BOOLEAN, CODE, camelCase, column, INTEGER, listed, oneOf, type Table, TEXT, TICKS } from '../columns.ts';
import { ANALYSED, CONDITION, type FactorColumn, GAME, type OfGame, type OfStep, PARTICIPANT } from './keys.ts';

export interface OfTurn extends OfGame {
  readonly turn: Pick<Turn, 'number'> | undefined;
}

export interface TurnRow extends OfGame, OfStep {
  readonly turn: Turn;
  readonly annotation: Annotation | undefined;
}

export interface EpisodeRow extends OfTurn {
  readonly episode: Episode;
}

export interface AnnotationRow extends OfTurn {
  /** Its text is already redacted. */
  readonly annotation: Annotation;
}

export const TURN = column<OfTurn>(
  'turn',
  INTEGER,
  "The number of the teammate's task within the game, from 1. Empty for what happened between two tasks.",
  ({ turn }) => turn?.number,
);

const INFERRED = 'monitoring is inferred from a lack of key presses, since a log cannot show where a person looks.';
const own = column<TurnRow>;

export function turnsTable(factors: readonly FactorColumn[]): Table<TurnRow> {
  const columns = [
    ...[PARTICIPANT, GAME, ...factors, ANALYSED, CONDITION, TURN],
    own('turnFrom', TICKS, "The turn's first tick.", ({ turn }) => turn.from),
    own('turnTo', TICKS, "The turn's last tick.", ({ turn }) => turn.to),
    own(
      'taskOrigin',
      oneOf(['own', 'directed', 'demonstrated']),
      'Why the teammate took up the task: by itself, on a direction, or after an example.',
      ({ turn }) => turn.origin,
    ),
    own('taskSummary', TEXT, "The task, in the teammate's last words for it.", ({ turn }) => turn.summary),
    own('taskBurger', oneOf(BURGERS), 'The burger that the task was for, if any.', ({ turn }) => turn.burger),
    own(
      'taskOutcome',
      oneOf(TASK_OUTCOMES),
      'stopped and replaced: by a direction. overtaken: someone else did it. lapsed: the order ran out. setAside: the teammate turned to something else. Empty if the log stops short.',
      ({ turn }) => turn.outcome,
    ),
    own('automaticCodes', CODE, `The codes from the log, joined by |: ${CODES.join(', ')}. ${INFERRED}`, ({ turn }) =>
      listed(turn.codes),
    ),
    own('corrected', BOOLEAN, "Whether an interviewer's codes stand in their place.", ({ annotation }) =>
      Boolean(annotation?.codes),
    ),
    own('correctedCodes', CODE, "The interviewer's codes, joined by |.", ({ annotation }) => listed(annotation?.codes)),
    own('finalCodes', CODE, 'correctedCodes if the turn is corrected, and otherwise automaticCodes.', (row) =>
      listed(finalCodes(row.turn, row.annotation)),
    ),
    ...CATEGORIES.map((category) =>
      own(
        camelCase('is', category),
        BOOLEAN,
        `Whether finalCodes has one of: ${CODES.filter((code) => CATEGORY_OF[code] === category).join(', ')}. A turn may be in several categories.${category === 'observational' ? ` Unless corrected, ${INFERRED}` : ''}`,
        ({ turn, annotation }) => categoriesOf(finalCodes(turn, annotation)).includes(category),
      ),
    ),
  ];
  return { name: 'turns', row: "turn, from the start of a teammate's task to its end", columns };
}

const ofEpisode = column<EpisodeRow>;

export const EPISODES_TABLE: Table<EpisodeRow> = {
  name: 'episodes',
  row: 'stretch of a turn that earned an automatic code',
  columns: [
    PARTICIPANT,
    GAME,
    TURN,
    ofEpisode('episodeCode', oneOf(CODES), 'The code that it earned.', ({ episode }) => episode.code),
    ofEpisode(
      'episodeCategory',
      oneOf(CATEGORIES),
      "That code's category.",
      ({ episode }) => CATEGORY_OF[episode.code],
    ),
    ofEpisode('inferred', BOOLEAN, INFERRED, ({ episode }) => INFERRED_CODES.includes(episode.code)),
    ofEpisode('episodeFrom', TICKS, "The episode's first tick.", ({ episode }) => episode.from),
    ofEpisode('episodeTo', TICKS, "The episode's last tick.", ({ episode }) => episode.to),
    ofEpisode('evidence', TEXT, 'What the log shows. It never quotes the person.', ({ episode }) => episode.evidence),
  ],
};

const noted = column<AnnotationRow>;

export function annotationsTable(freeText: boolean): Table<AnnotationRow> {
  const texts = [
    ...ENABLING_FACTORS.map((factor) =>
      noted(
        camelCase(factor, 'note'),
        TEXT,
        `What the interviewer noted on the factor "${inWords(factor)}". Known ids and names are redacted.`,
        ({ annotation }) => annotation.factors[factor],
      ),
    ),
    noted(
      'interviewComment',
      TEXT,
      "The interviewer's comment. Known ids and names are redacted.",
      ({ annotation }) => annotation.comment,
    ),
  ];
  const columns = [
    ...[PARTICIPANT, GAME, TURN],
    noted('correctedCodes', CODE, "The interviewer's codes, joined by |.", ({ annotation }) =>
      listed(annotation.codes),
    ),
    noted('triggers', CODE, `What set the person off, joined by |: ${TRIGGERS.join(', ')}.`, ({ annotation }) =>
      listed(annotation.triggers),
    ),
    noted(
      'enablingFactors',
      CODE,
      `What played a part in their choice, joined by |: ${ENABLING_FACTORS.join(', ')}.`,
      ({ annotation }) => listed(ENABLING_FACTORS.filter((factor) => factor in annotation.factors)),
    ),
    ...(freeText ? texts : []),
  ];
  return { name: 'annotations', row: 'turn of which a recall interview recorded something', columns };
}
