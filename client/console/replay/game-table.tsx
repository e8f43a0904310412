import {
  GAME_ENDINGS,
  GAME_KINDS,
  GAMES_PER_PAGE,
  type GameList,
  REPLAY_PATHS,
} from '../../../server/console/replay-protocol.ts';
import {
  Badge,
  Button,
  Card,
  type Column,
  EmptyState,
  Field,
  formatCount,
  formatName,
  formatNumber,
  formatTime,
  Link,
  Loaded,
  NONE,
  navigate,
  PAGES,
  Pager,
  Table,
  useAddress,
  useResource,
  withQuery,
} from '../kit/index.ts';
import { EndingBadge } from './ending-badge.tsx';
import { KIND_NAMES, titleOf } from './words.ts';

const REFRESH_MS = 5000;
const FILTERS = ['search', 'kind', 'group', 'condition', 'ending'] as const;
const ORDERS: Readonly<Record<string, { label: string; sort?: string; order?: string }>> = {
  '': { label: 'Newest first' },
  oldest: { label: 'Oldest first', order: 'asc' },
  best: { label: 'Highest score', sort: 'score' },
  worst: { label: 'Lowest score', sort: 'score', order: 'asc' },
};

const COLUMNS: readonly Column<GameList['games'][number]>[] = [
  { header: 'Game', cell: (game) => <Link href={PAGES.game(game.id)}>{titleOf(game)}</Link> },
  {
    header: 'Participant',
    cell: ({ participantId, origin }) => (
      <span class="k-nowrap">
        <Link class="k-mono" href={PAGES.person(participantId)}>
          {participantId}
        </Link>{' '}
        {(origin === 'simulated' || origin === 'preview') && <Badge>{origin}</Badge>}
      </span>
    ),
  },
  { header: 'Group', cell: ({ group }) => group ?? NONE },
  { header: 'Condition', cell: ({ condition }) => condition ?? NONE },
  { header: 'Started', cell: ({ startedAt }) => <span class="k-nowrap">{formatTime(startedAt)}</span> },
  { header: 'Status', cell: ({ ending, isSuspended }) => <EndingBadge {...{ ending, isSuspended }} /> },
  { header: 'Score', numeric: true, cell: ({ score }) => formatNumber(score) },
  { header: 'Served', numeric: true, cell: ({ served }) => formatNumber(served) },
  { header: 'Failures', numeric: true, cell: ({ failures }) => formatNumber(failures) },
];

/** The pool's games. The address holds the filters, and the server applies them. */
export function GameTable() {
  const { searchParams } = useAddress();
  const chosen = (name: string): string => searchParams.get(name) ?? '';
  const choose = (choices: Record<string, string | number>): void =>
    navigate(withQuery(location.href, { page: null, ...choices }), { replace: true });
  const { sort, order } = ORDERS[chosen('by')] ?? {};
  const filters = Object.fromEntries(FILTERS.map((name) => [name, chosen(name)]));
  const path = withQuery(REPLAY_PATHS.games, { ...filters, sort, order, page: chosen('page') });
  const resource = useResource<GameList>(path, { everyMs: REFRESH_MS });

  const select = (name: string, label: string, options: readonly (readonly [string, string])[]) => (
    <Field label={label}>
      <select value={chosen(name)} onChange={({ currentTarget }) => choose({ [name]: currentTarget.value })}>
        {options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
  const filter = <Value extends string>(
    name: string,
    label: string,
    values: readonly Value[],
    nameOf: (value: Value) => string = String,
  ) =>
    (values.length > 1 || chosen(name)) &&
    select(name, label, [['', 'All'], ...values.map((value) => [value, nameOf(value)] as const)]);
  const clear = <Button onClick={() => navigate(PAGES.games, { replace: true })}>Clear the filters</Button>;

  return (
    <Card flush>
      <Loaded resource={resource}>
        {({ games, page, matching, total, groups, conditions }) =>
          total === 0 ? (
            <EmptyState icon="film" title="No games yet">
              Each game appears here as it starts, to watch live or replay. Meanwhile, drop a log from{' '}
              <code>mtom match --out logs</code> on this page.
            </EmptyState>
          ) : (
            <>
              <div class="k-toolbar">
                <Field label="Participant or game">
                  <input
                    type="search"
                    placeholder="Start of its id"
                    maxLength={100}
                    value={chosen('search')}
                    onInput={({ currentTarget }) => choose({ search: currentTarget.value })}
                  />
                </Field>
                {filter('kind', 'Kind', GAME_KINDS, (kind) => KIND_NAMES[kind])}
                {filter('group', 'Group', groups)}
                {filter('condition', 'Condition', conditions)}
                {filter('ending', 'Status', GAME_ENDINGS, formatName)}
                {select(
                  'by',
                  'Order',
                  Object.entries(ORDERS).map(([value, { label }]) => [value, label]),
                )}
                <span class="replay-count k-soft" role="status">
                  {matching < total && `${formatNumber(matching)} of `}
                  {formatCount(total, 'game')}
                </span>
              </div>
              <Table
                label="Games"
                columns={COLUMNS}
                rows={games}
                pageSize={GAMES_PER_PAGE}
                rowKey={({ id }) => id}
                rowHref={({ id }) => PAGES.game(id)}
                empty={<EmptyState icon="search" title="No game matches" action={clear} />}
              />
              <Pager
                page={page - 1}
                pageSize={GAMES_PER_PAGE}
                total={matching}
                onPage={(to) => choose({ page: to + 1 })}
              />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
