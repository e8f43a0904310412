import { PERSONA_FIELDS } from '../../../env/team/formation.ts';
import { STRUCTURE_WORDS, structureOf } from '../../../env/team/structure.ts';
import type { StepEntry } from '../../../server/console/watch-protocol.ts';
import { formatCount, formatName } from '../kit/index.ts';

interface FormedTeamProps {
  readonly team: NonNullable<StepEntry['team']>;
  readonly showsAnswers: boolean;
}

export function FormedTeam({ team, showsAnswers }: FormedTeamProps) {
  const { name, members, links, sharedModel } = team;
  const nameOf = (seat: number): string => members[seat - 1]?.name ?? '';
  const linkWords = links.map(({ kind, from, to }) =>
    kind === 'peer' ? `${nameOf(from)} and ${nameOf(to)} are peers` : `${nameOf(from)} leads ${nameOf(to)}`,
  );
  const rows = [
    ...members.map(({ name: member, roles, persona }, index) => {
      const traits = PERSONA_FIELDS.flatMap((field) =>
        persona[field] ? `${formatName(field)}: ${persona[field]}` : [],
      );
      return [index === 0 ? `${member} (the person)` : member, [roles.join(', '), ...traits].join('\n')];
    }),
    ['Links', linkWords.join('\n') || 'None'],
    ['Shared: the task', sharedModel.task],
    ['Shared: the team', sharedModel.team],
  ].filter(([, text]) => text);
  return (
    <div>
      <p class="w-written">
        <strong>
          <bdi>{name}</bdi>
        </strong>
        : {formatCount(members.length, 'member')}, {STRUCTURE_WORDS[structureOf(team)]}
      </p>
      {showsAnswers && (
        <dl class="w-answers w-team">
          {rows.map(([label, text], index) => (
            <div key={index}>
              <dt class="w-written">{label}</dt>
              <dd class="w-written">
                <bdi>{text}</bdi>
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
