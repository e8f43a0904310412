import { PHRASES } from '../../env/messages.ts';
import type { Metrics } from '../metrics/metrics.ts';
import type { DesignCells } from './design-cells.ts';
import type { MetricDescriptives } from './findings-types.ts';
import type { GameData } from './study-data-types.ts';
import { summaryOf } from './summaries.ts';
import { inWords } from './wording.ts';

interface Measure extends Pick<MetricDescriptives, 'id' | 'family' | 'label'> {
  /** A game's value or values. Null where it has none. */
  readonly read: (metrics: Metrics) => number | readonly number[] | null | undefined;
  readonly isShare?: true;
  readonly isSolo?: true;
  /** If it is not one game. */
  readonly unit?: string;
}

const MEASURES: readonly Measure[] = [
  { id: 'soloScore', family: 'score', label: 'Solo score', read: ({ score }) => score, isSolo: true },
  { id: 'score', family: 'score', label: 'Team score', read: ({ score }) => score },
  { id: 'served', family: 'score', label: 'Burgers served', read: ({ served }) => served },
  { id: 'missedOrders', family: 'failures', label: 'Missed orders', read: ({ missedOrders }) => missedOrders },
  { id: 'wrongServes', family: 'failures', label: 'Wrong serves', read: ({ wrongServes }) => wrongServes },
  { id: 'fires', family: 'failures', label: 'Fires', read: ({ fires }) => fires },
  { id: 'wastedWork', family: 'failures', label: 'Wasted work', read: ({ wastedWork }) => wastedWork },
  { id: 'undoneWork', family: 'failures', label: 'Work undone by the other', read: ({ undoneWork }) => undoneWork },
  { id: 'directions', family: 'messages', label: 'Directions given', read: ({ directions }) => directions?.given },
  {
    id: 'notUnderstood',
    family: 'messages',
    label: 'Directions not understood',
    read: ({ directions }) => directions?.notUnderstood,
  },
  { id: 'stops', family: 'messages', label: 'Stops', read: ({ directions }) => directions?.stops },
  ...PHRASES.map(
    (phrase): Measure => ({
      id: `messages.${phrase}`,
      family: 'messages',
      label: `Messages: ${inWords(phrase)}`,
      read: ({ messagesByType }) => messagesByType?.[phrase],
    }),
  ),
  {
    id: 'humanIdle',
    family: 'fluency',
    label: 'Person idle',
    read: ({ fluency }) => fluency?.humanIdle,
    isShare: true,
  },
  { id: 'agentIdle', family: 'fluency', label: 'Agent idle', read: ({ fluency }) => fluency?.agentIdle, isShare: true },
  {
    id: 'bothActive',
    family: 'fluency',
    label: 'Both active',
    read: ({ fluency }) => fluency?.bothActive,
    isShare: true,
  },
  { id: 'sayDo', family: 'sayDo', label: 'Announcements acted on', read: ({ sayDo }) => sayDo.share, isShare: true },
  {
    id: 'requestsActedOn',
    family: 'sayDo',
    label: 'Requests acted on',
    read: ({ sayDo }) => (sayDo.requests > 0 ? sayDo.responseTicks.length / sayDo.requests : null),
    isShare: true,
  },
  {
    id: 'responseTicks',
    family: 'sayDo',
    label: 'Ticks from a request to action',
    read: ({ sayDo }) => sayDo.responseTicks,
    unit: 'one request that was acted on',
  },
];

export function metricDescriptivesOf(games: readonly GameData[], cells: DesignCells): MetricDescriptives[] {
  const solo = cells.byGroup(games.filter(({ kind }) => kind === 'solo')).map((part) => ({ ...part, condition: null }));
  const team = cells.byCell(games.filter(({ kind }) => kind === 'team'));
  return MEASURES.flatMap(({ read, isShare = false, isSolo, unit = 'one game', ...named }) => {
    const parts = (isSolo ? solo : team).map(({ group, condition, items }) => ({
      group,
      condition,
      values: items.flatMap(({ metrics }) => (metrics && read(metrics)) ?? []),
    }));
    const overall = summaryOf(parts.flatMap(({ values }) => values));
    if (overall.n === 0) return [];
    return {
      ...named,
      unit,
      isShare,
      overall,
      cells: parts.map(({ values, ...cell }) => ({ ...cell, summary: summaryOf(values) })),
    };
  });
}
