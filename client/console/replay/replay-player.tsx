import { type CallDetail, REPLAY_PATHS } from '../../../server/console/replay-protocol.ts';
import { EmptyState, get, Loaded } from '../kit/index.ts';
import { Theatre, type TheatreProps } from './theatre.tsx';
import { type Screening, useFilm } from './use-film.ts';

type Settings = Omit<TheatreProps, 'film' | 'detailOf'> & { readonly gameId: string };

/** Replays a stored game, or follows a running one. A rater is sent no mind, whatever `showMind` says. */
export function ReplayPlayer(props: Settings) {
  return <Loaded resource={useFilm(props.gameId)}>{(screening) => <Screen {...props} screening={screening} />}</Loaded>;
}

/** For a page that fetches the game itself. */
export function Screen({ gameId, screening, ...settings }: Settings & { readonly screening: Screening }) {
  const { film, isRunning } = screening;
  const detailOf = (call: number): Promise<CallDetail> => get(REPLAY_PATHS.call(gameId, call));
  if (film) return <Theatre key={gameId} {...settings} gameId={gameId} film={film} detailOf={detailOf} />;
  return isRunning ? (
    <EmptyState icon="clock" title="The game is about to begin">
      It will appear here by itself.
    </EmptyState>
  ) : (
    <EmptyState icon="film" title="Nothing to replay">
      The game stopped before any of its log was stored.
    </EmptyState>
  );
}
