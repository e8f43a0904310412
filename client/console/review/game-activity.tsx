import type { ComponentChildren } from 'preact';
import type { Evidence, Flag } from '../../../server/console/review-protocol.ts';
import { formatDuration, formatName, formatNumber, formatPercent, Icon, NONE } from '../kit/index.ts';
import './evidence.css';

type Game = Evidence['games'][number];

interface GameActivityProps {
  readonly games: readonly Game[];
  readonly flags: readonly Flag[];
  readonly shownId?: string | null;
  /** Wraps a played game's name in what opens its replay. */
  readonly opener: (gameId: string, name: string) => ComponentChildren;
}

/** Hidden time below this is a slip of the hand, and not worth a rater's glance. */
const NOTED_HIDDEN_MS = 1000;

export function GameActivity({ games, flags, shownId, opener }: GameActivityProps) {
  if (games.length === 0) return <p class="k-soft">No games.</p>;
  const flagged = new Set<string | null>(flags.flatMap(({ gameIds }) => gameIds));
  return (
    <table class="activity" aria-label="Games">
      <thead>
        <tr>
          <th scope="col">Game</th>
          <th scope="col">Active</th>
          <th
            scope="col"
            class="k-numeric"
            title="Their cooking steps in the burgers that were served, out of all chefs' steps"
          >
            Work
          </th>
          <th scope="col" class="k-numeric">
            Score
          </th>
          <th scope="col">Notes</th>
        </tr>
      </thead>
      <tbody>
        {games.map((game) => {
          const name = [game.number, formatName(game.kind), game.condition && `· ${game.condition}`]
            .filter(Boolean)
            .join(' ');
          return (
            <tr key={game.number} aria-current={game.id !== null && game.id === shownId}>
              <th scope="row">{game.id ? opener(game.id, name) : name}</th>
              <td>{game.idleShare === null ? NONE : <Share share={1 - game.idleShare} />}</td>
              <td class="k-numeric">{game.keyEvents === null ? NONE : `${game.keyEvents} of ${game.allKeyEvents}`}</td>
              <td class="k-numeric">{formatNumber(game.score)}</td>
              <td>
                {flagged.has(game.id) && (
                  <span class="activity-flag" role="img" aria-label="Flagged" title="Flagged">
                    <Icon name="flag" />
                  </span>
                )}
                {notesOn(game)}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Share({ share }: { readonly share: number }) {
  return (
    <span class="activity-share">
      <span>
        <span class="activity-fill" style={{ width: `${100 * share}%` }} />
      </span>
      {formatPercent(share)}
    </span>
  );
}

function notesOn({ ending, hiddenMs, disconnects, teamActs }: Game): string {
  const notes = [
    ending === null && 'not played',
    ending === 'abandoned' && 'abandoned',
    teamActs && `spoke to the team ${teamActs}×`,
    (hiddenMs ?? 0) >= NOTED_HIDDEN_MS && `hidden ${formatDuration(hiddenMs)}`,
    disconnects && `cut off ${disconnects}×`,
  ];
  return notes.filter(Boolean).join(', ');
}
