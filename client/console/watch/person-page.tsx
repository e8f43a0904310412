import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { OUTCOME_LABELS, type Person, personRoute } from '../../../server/console/watch-protocol.ts';
import {
  Badge,
  Card,
  CopyField,
  formatDuration,
  formatName,
  formatTime,
  Loaded,
  NONE,
  Notice,
  navigate,
  PAGES,
  PageHeader,
  usePool,
  useResource,
  withQuery,
} from '../kit/index.ts';
import { EraseControl } from '../pay/erase-control.tsx';
import { ExclusionControl } from '../review/exclusion-control.tsx';
import { FlagList } from '../review/flag-badges.tsx';
import { IssueCode, NoteForm } from './person-actions.tsx';
import { PlatformId, StatusBadges } from './person-badges.tsx';
import { Timeline } from './timeline.tsx';
import { POLL_MS } from './words.ts';
import './people.css';

export function PersonPage({ participantId }: { readonly participantId: string }) {
  const resource = useResource<Person>(personRoute('person', participantId), { everyMs: POLL_MS });
  const [shownPool, pool] = [usePool(), resource.data?.pool];
  // Otherwise the shell could call a live person test data, or the reverse.
  useEffect(() => {
    if (pool && pool !== shownPool) navigate(withQuery(location.href, { pool }), { replace: true });
  }, [pool, shownPool]);
  return (
    <>
      <PageHeader title={participantId} back={{ href: PAGES.people, label: 'People' }}>
        {resource.data && (
          <>
            <IssueCode person={resource.data} />
            <EraseControl participantId={participantId} onErased={() => navigate(PAGES.people, { replace: true })} />
          </>
        )}
      </PageHeader>
      <Loaded resource={resource}>
        {(person) => (
          <div class="w-person">
            <div class="k-stack w-side">
              {person.retriesDue.length > 0 && (
                <Notice icon="retry" title="A retry is due:">
                  {person.retriesDue.join(', ')}.
                </Notice>
              )}
              <Timeline person={person} />
            </div>
            <div class="k-stack w-side">
              <Facts person={person} />
              {person.exit && <ExitCard person={person} />}
              <Card title="Notes">
                <NoteForm person={person} />
              </Card>
              <Card title="Flags and exclusion">
                <FlagList flags={person.flags} />
                <ExclusionControl participantId={participantId} />
              </Card>
            </div>
          </div>
        )}
      </Loaded>
    </>
  );
}

function Facts({ person }: { readonly person: Person }) {
  const { platform, origin, kept, conditions } = person;
  const facts: (readonly [string, ComponentChildren])[] = [
    ['Status', <StatusBadges key="status" person={person} />],
    [origin === 'invited' ? 'Invited as' : 'Platform id', <PlatformId key="id" person={person} />],
    ['Came by', origin === 'link' ? formatName(platform ?? '') : <Badge key="origin">{formatName(origin)}</Badge>],
    ...Object.entries(kept).map(
      ([name, value]) =>
        [
          name,
          <bdi key={name} class="k-mono w-id">
            {value}
          </bdi>,
        ] as const,
    ),
    ['Group', person.group ?? 'Not assigned'],
    ['Order', conditions.map(({ id, teammate }) => (teammate ? `${id} with ${teammate}` : id)).join(', then ') || NONE],
    ['Version', person.version],
    ['Language', person.language ?? NONE],
    ['Arrived', formatTime(person.arrivedAt)],
    ['Duration', formatDuration(person.durationMs)],
  ];
  return (
    <Card>
      <dl class="w-facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

function ExitCard({ person: { exit, outcome, issuedOutcome } }: { readonly person: Person }) {
  const label = OUTCOME_LABELS[issuedOutcome ?? outcome ?? 'completed'];
  const isForPayOnly = issuedOutcome === 'completed' && outcome !== 'completed';
  return (
    <Card title="Their code" description={`For “${label}”${issuedOutcome ? ', issued by hand' : ''}.`}>
      {exit?.code && <CopyField label="Their code" value={exit.code} />}
      {!exit?.code && exit?.url && <CopyField label="Their return link" value={exit.url} />}
      {!exit?.code && !exit?.url && <p class="k-soft">The study gives no code or link for this outcome.</p>}
      {isForPayOnly && (
        <p class="k-soft k-small">They are on the pay list. Their data does not count as a completion.</p>
      )}
    </Card>
  );
}
