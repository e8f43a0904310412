import { BLANK_ANNOTATION, isBlank, type Turn } from '../../../server/console/interview-protocol.ts';
import { Icon } from '../kit/index.ts';
import type { Film } from '../replay/film.ts';
import type { Controls } from '../replay/use-playback.ts';
import { elapsedAt } from '../replay/words.ts';
import { CodeList } from './code-list.tsx';
import type { Notebook, Pages } from './notebook.ts';
import { RecallForm } from './recall-form.tsx';
import { SaveState, SaveTrouble } from './save-state.tsx';
import type { TurnChoice } from './use-turn.ts';
import { ORIGIN_NAMES, OUTCOME_NAMES } from './words.ts';
import './interview.css';

/** Played before and after an episode, many of which last one tick. In game time. */
const CONTEXT_MS = 1500;

interface InterviewPaneProps {
  readonly film: Film;
  readonly turns: readonly Turn[];
  readonly choice: TurnChoice;
  readonly controls: Controls;
  /** Null for a log that is not stored. */
  readonly notebook: Notebook | null;
  readonly pages: Pages;
}

/** The selected turn, and what the interviewer records about it. */
export function InterviewPane({ film, turns, choice, controls, notebook, pages }: InterviewPaneProps) {
  const { turn } = choice;
  if (!turn) {
    return (
      <aside class="interview" aria-label="Interview">
        <p class="theatre-hint">{film.ending ? 'The teammate began no task in this game.' : 'No turn yet.'}</p>
      </aside>
    );
  }
  const { byTurn, loadProblem } = pages;
  const annotationOf = ({ number }: Turn) => byTurn?.get(number)?.annotation ?? BLANK_ANNOTATION;
  const annotated = turns.filter((some) => !isBlank(annotationOf(some))).length;
  const change = notebook && byTurn ? notebook.change.bind(notebook, turn.number) : undefined;
  const context = Math.round(CONTEXT_MS / film.rules.tickMs);
  const playEpisode = (from: number, to: number): void =>
    controls.playPart(Math.max(turn.from, from - context), Math.min(turn.to, to + context));
  return (
    <aside class="interview" aria-label="Interview">
      <TurnHeader film={film} turn={turn} count={turns.length} choice={choice} />
      {notebook && byTurn && <SaveTrouble notebook={notebook} pages={byTurn} />}
      <div key={turn.number} class="interview-form">
        <CodeList
          film={film}
          turn={turn}
          corrected={annotationOf(turn).codes}
          onChange={change && ((codes) => change({ codes }))}
          onPlay={playEpisode}
        />
        {change && <RecallForm annotation={annotationOf(turn)} onChange={change} />}
        {notebook && !byTurn && loadProblem && (
          <div class="alarm" role="alert">
            <b>The annotations did not load.</b> {loadProblem}
            <button type="button" class="interview-key" onClick={() => notebook.refresh()}>
              Try again
            </button>
          </div>
        )}
      </div>
      <footer>
        {byTurn ? (
          <>
            <progress value={annotated} max={turns.length} aria-label="Turns annotated" />
            <span>
              {annotated} of {turns.length} annotated
            </span>
            <SaveState pages={byTurn} />
          </>
        ) : (
          !loadProblem && (notebook ? 'Loading…' : 'A log file is not stored, so its turns cannot be annotated.')
        )}
      </footer>
    </aside>
  );
}

interface TurnHeaderProps extends Pick<InterviewPaneProps, 'film' | 'choice'> {
  readonly turn: Turn;
  readonly count: number;
}

function TurnHeader({ film, turn, count, choice }: TurnHeaderProps) {
  const outcome = turn.outcome ? OUTCOME_NAMES[turn.outcome] : film.ending ? 'cut short' : 'under way';
  const toNeighbour = (step: 1 | -1, label: string, shortcut: string) => (
    <button
      type="button"
      class="interview-key"
      aria-label={label}
      title={`${label} (${shortcut})`}
      aria-disabled={!choice.neighbour(step)}
      onClick={() => choice.play(choice.neighbour(step))}
    >
      <Icon name={step > 0 ? 'right' : 'left'} />
    </button>
  );
  return (
    <header>
      <h2 aria-live="polite">
        Turn {turn.number} <span>of {count}</span>
      </h2>
      {toNeighbour(-1, 'Previous turn', 'comma')}
      <button type="button" class="interview-key" title="Play this turn (R)" onClick={() => choice.play(turn)}>
        <Icon name="play" /> Play turn
      </button>
      {toNeighbour(1, 'Next turn', 'full stop')}
      <p>
        <b>{turn.summary}</b>
        <span class="theatre-hint">
          {elapsedAt(turn.from, film)}–{elapsedAt(turn.to, film)} · {ORIGIN_NAMES[turn.origin]} · {outcome}
        </span>
      </p>
    </header>
  );
}
