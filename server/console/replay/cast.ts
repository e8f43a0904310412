import { TEAMMATE_HATS } from '../../../env/looks.ts';
import type { Study } from '../../../experiments/design/study.ts';
import { inLanguage } from '../../../experiments/design/text.ts';
import type { LogHeader } from '../../../experiments/trial/log-format.ts';
import type { CastMember } from '../replay-protocol.ts';

const PERSON = { name: 'Participant', hat: 'toque', isRobot: false } as const;
/** A module or a program goes by the name of its file. */
const FILE_NAME = /^(?!(?:no-)?tom:).*?([\w-]+)\.(?:py|m?[jt]s)\b/;

/** The teammate as the participant saw it. The console is in English, so an English name comes first. */
export function studyCast({ teammates }: Study, teammateId: string | null): CastMember[] {
  const teammate = teammateId === null ? undefined : teammates[teammateId];
  if (!teammate) return [PERSON];
  const { name, hat } = teammate;
  return [PERSON, { name: inLanguage(name, 'en'), hat, isRobot: true }];
}

/** Undefined unless the game is a team's. In a headless one, an agent has the first seat too. */
export function teamCast({ team, seats }: LogHeader): CastMember[] | undefined {
  return team?.members.map(({ name }, index) =>
    seats[index]?.player === 'human' ? PERSON : { name, hat: TEAMMATE_HATS[index - 1] ?? PERSON.hat, isRobot: true },
  );
}

/** A log names only its players. Those who share a name are told apart by their seats. */
export function fileCast({ seats }: LogHeader): CastMember[] {
  const names = seats.map(({ player }) => /^[\w-]{1,14}/.exec(FILE_NAME.exec(player)?.[1] ?? player)?.[0] ?? 'player');
  return names.map((name, index) => ({
    name: names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${index + 1}`,
    hat: TEAMMATE_HATS[index - 1] ?? PERSON.hat,
    isRobot: name !== 'human',
  }));
}
