import { useEffect, useRef, useState } from 'preact/hooks';
import { type GameRow, REPLAY_PATHS } from '../../../server/console/replay-protocol.ts';
import {
  Badge,
  Button,
  download,
  formatTime,
  Link,
  Loaded,
  navigate,
  PAGES,
  PageHeader,
  toast,
  useQueryParam,
  withQuery,
} from '../kit/index.ts';
import { EndingBadge } from './ending-badge.tsx';
import { Figures, ReceiptBadge } from './figures.tsx';
import { Screen } from './replay-player.tsx';
import { useFilm } from './use-film.ts';
import { titleOf } from './words.ts';
import './pages.css';

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 300;

export function GamePage({ gameId }: { readonly gameId: string }) {
  const resource = useFilm(gameId);
  const { game, film } = resource.data ?? {};
  const [startTick] = useState(() => tickIn(location.search));
  const [view, setView] = useQueryParam('view');
  const isShared = view === 'interview';
  const tick = useRef(0);
  const timer = useRef<number | undefined>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  // A link may name no pool, or the other one, and test data must never pass for live.
  useEffect(() => {
    if (game) navigate(withQuery(location.href, { pool: game.pool }), { replace: true });
  }, [game?.pool]);

  function onTick(t: number, isPaused: boolean): void {
    tick.current = t;
    clearTimeout(timer.current);
    const shown = isPaused && (t > 0 || !film?.ending) ? t : null;
    if (shown === tickIn(location.search)) return;
    const write = (): void => navigate(withQuery(location.href, { t: shown }), { replace: true });
    if (shown === null) write();
    else timer.current = window.setTimeout(write, ADDRESS_DELAY_MS);
  }
  async function copyLink(): Promise<void> {
    if (!navigator.clipboard) throw new Error('This browser will not copy from here. Pause, then copy the address.');
    await navigator.clipboard.writeText(location.origin + withQuery(location.href, { t: tick.current }));
    toast(`Copied a link to tick ${tick.current}.`);
  }

  return (
    <div class={isShared ? 'replay-page interview-view' : 'replay-page'}>
      <PageHeader
        title={game ? titleOf(game) : 'Game'}
        {...(!isShared && { back: { href: PAGES.games, label: 'Games' } })}
        description={game && !isShared && <About game={game} />}
      >
        {isShared && (
          <Button small icon="exit" onClick={() => setView('')}>
            Leave interview view
          </Button>
        )}
        {film && !isShared && (
          <>
            <ReceiptBadge film={film} />
            <Figures film={film} />
            {film.backstage?.work && (
              <Button
                small
                icon="eye"
                title="For sharing the screen with the participant: hides the condition, the mind and its prompts"
                onClick={() => setView('interview')}
              >
                Interview view
              </Button>
            )}
            <Button small icon="link" onClick={copyLink}>
              Copy link
            </Button>
            <Button small icon="download" onClick={() => download(REPLAY_PATHS.log(gameId))}>
              Download log
            </Button>
          </>
        )}
      </PageHeader>
      <Loaded resource={resource}>
        {(screening) => <Screen {...{ gameId, screening, startTick, onTick }} showMind={!isShared} />}
      </Loaded>
    </div>
  );
}

function About({ game }: { readonly game: GameRow }) {
  const { participantId, group, condition, startedAt, ending, origin } = game;
  return (
    <div class="k-row">
      <EndingBadge ending={ending} isSuspended={game.isSuspended} />
      {(origin === 'simulated' || origin === 'preview') && <Badge>{origin}</Badge>}
      <Link class="k-mono" href={PAGES.person(participantId)}>
        {participantId}
      </Link>
      <span>
        {[group && `group ${group}`, condition && `condition ${condition}`, formatTime(startedAt)]
          .filter(Boolean)
          .join(' · ')}
      </span>
    </div>
  );
}

function tickIn(search: string): number | null {
  const t = new URLSearchParams(search).get('t') ?? '';
  return /^\d{1,9}$/.test(t) ? Number(t) : null;
}
