import type { Latency } from '../../agent/mind/settings.ts';
import { hasMind, nameOfMind, nameOfPlayer } from '../../agent/player-spec.ts';
import { shapeOf, type TeamShape } from '../teams/team-shape.ts';
import type { MatchSummary } from './game-result.ts';
import { type Run, usesModel } from './match.ts';
import type { MatchSettings } from './play-game.ts';

/** What `mtom match --json` prints. */
export interface MatchReport extends MatchSummary {
  readonly players: readonly string[];
  readonly layout: string;
  readonly seed: number;
  /** The minds in play, with commas between. It and `latency` are null if no player has one. */
  readonly mind: string | null;
  readonly model: string | null;
  readonly latency: Latency | null;
  /** Only in a team's match. */
  readonly team?: TeamShape & { readonly name: string };
}

/** How the players of a match think, so that no result is read without it. */
export function thinkingIn(
  settings: MatchSettings,
  { thinker }: Pick<Run, 'thinker'>,
): Pick<MatchReport, 'mind' | 'model' | 'latency'> {
  const shared = thinker?.source.kind ?? 'builtin';
  const minds = new Set(settings.players.filter(hasMind).map(({ mind }) => (mind ? nameOfMind(mind) : shared)));
  if (minds.size === 0) return { mind: null, model: null, latency: null };
  const model = usesModel(settings, thinker) ? (thinker?.llm ?? thinker?.source)?.model : null;
  return { mind: [...minds].join(', '), model: model ?? null, latency: settings.thinking.latency };
}

export function matchReport(settings: MatchSettings, run: Run, summary: MatchSummary): MatchReport {
  const players = settings.players.map(nameOfPlayer);
  const team = settings.team && { team: { name: settings.team.name, ...shapeOf(settings.team) } };
  return { players, ...team, layout: settings.layout.name, seed: run.seed, ...thinkingIn(settings, run), ...summary };
}
