import type { Seat } from '../../../env/actions.ts';
import { PERSONA_FIELDS } from '../../../env/team/formation.ts';
import type { Backstage, MemoryChange } from '../../../server/console/replay-protocol.ts';
import { characterIn } from '../../kitchen/view-of.ts';
import { RoleBadges } from '../../team/role-badges.tsx';
import { FORMATION_EN } from '../../text/en/formation.ts';
import type { Film } from './film.ts';
import { MindPart, Revisions } from './mind-part.tsx';

interface MemoryPartsProps {
  readonly film: Film;
  readonly team: NonNullable<Backstage['team']>;
  readonly seat: Seat;
  readonly t: number;
  readonly onSeek: (tick: number) => void;
}

/** A member's roles, its long-term memory at a tick, and its persona. */
export function MemoryParts({ film, team, seat, t, onSeek }: MemoryPartsProps) {
  const { roles = [], persona = {} } = team.members[seat - 1] ?? {};
  const memories = team.memories.filter((memory) => memory.seat === seat && memory.t <= t);
  const part = (title: string, linesOf: (memory: MemoryChange) => readonly string[]) => {
    const versions = memories.map(linesOf);
    const changed = versions.findLastIndex((lines, index) => `${lines}` !== `${versions[index - 1] ?? ''}`);
    return (
      <MindPart {...{ film, t, title, onSeek }} since={memories[changed]?.t}>
        <Revisions value={versions[changed]} before={versions[changed - 1]} otherwise="None yet." />
      </MindPart>
    );
  };
  const traits = PERSONA_FIELDS.flatMap((field) =>
    persona[field] ? `${FORMATION_EN.persona[field]}: ${persona[field]}` : [],
  );
  return (
    <>
      <RoleBadges roles={roles} />
      {part('Knowledge', ({ knowledge }) => knowledge)}
      {part('Strategies', ({ strategies }) => strategies)}
      {part('Beliefs', ({ beliefs }) =>
        beliefs.map(({ seat, text }) => `${characterIn(film.cast, seat).name}: ${text}`),
      )}
      <MindPart {...{ film, t, onSeek }} title="Persona" since={undefined}>
        <Revisions value={traits} before={traits} otherwise="None was given." />
      </MindPart>
    </>
  );
}
