// The teams that people formed, or that the study fixed for them.
import {
  type Formation,
  LINK_KINDS,
  type Link,
  type Member,
  PERSONA_FIELDS,
  TEAM_ROLES,
} from '../../../env/team/formation.ts';
import { linkedTo, STRUCTURES, tierOf } from '../../../env/team/structure.ts';
import type { TeamPlace } from '../../teams/team-places.ts';
import { shapeOf, type TeamShape } from '../../teams/team-shape.ts';
import { BOOLEAN, CODE, type Column, camelCase, column, INTEGER, listed, oneOf, type Table, TEXT } from '../columns.ts';
import { WITHHELD } from '../log-prose.ts';
import { pseudonymOf } from '../typed-formation.ts';
import {
  ANALYSED,
  CONDITION,
  type FactorColumn,
  type OfPerson,
  type OfStep,
  PARTICIPANT,
  ROUND,
  STEP,
} from './keys.ts';

export interface OfTeam {
  /** Undefined for a game with no team. */
  readonly place?: TeamPlace | undefined;
}

export interface FormationRow extends OfStep, OfTeam {
  /** As it is published. */
  readonly team: Formation;
}

export interface MemberRow extends FormationRow {
  readonly seat: number;
  readonly member: Member;
}

export interface LinkRow extends OfPerson, OfTeam {
  readonly link: Link;
}

export const TYPED = `If the person typed it, it is free text: ${WITHHELD} unless that was exported, and then known ids and names are redacted.`;

export const FORMATION = column<OfTeam>(
  'formation',
  INTEGER,
  'With participant, it names a team: the position of the step that formed it or, for a fixed team, of its game.',
  ({ place }) => place?.formation,
);
export const CYCLE = column<OfTeam>(
  'cycle',
  INTEGER,
  "Which of the person's formed teams it is, from 1. For a fixed team, the game's round.",
  ({ place }) => place?.cycle,
);
export const SEAT = column<{ readonly seat?: number | undefined }>(
  'seat',
  INTEGER,
  'The chef: 1 is the person, and 2 to 6 are agents. Empty for what the kitchen does by itself.',
  ({ seat }) => seat,
);
export const fromSeat = <Row>(value: (row: Row) => number): Column<Row> =>
  column('fromSeat', INTEGER, 'The seat that spoke or, in a superior link, the superior. 1 is the person.', value);
export const toSeat = <Row>(value: (row: Row) => number): Column<Row> =>
  column('toSeat', INTEGER, 'The seat that was addressed, or the other end of a link.', value);

export function shapeColumns<Row>(shape: (row: Row) => TeamShape | undefined): Column<Row>[] {
  return [
    column('teamSize', INTEGER, 'Members, with the person.', (row) => shape(row)?.size),
    column(
      'teamStructure',
      oneOf(STRUCTURES),
      'flat: nobody has a superior. multiTier: some superior has a superior. singleTier: the rest.',
      (row) => shape(row)?.structure,
    ),
    column('teamLinks', INTEGER, 'Pairs of members who may address each other.', (row) => shape(row)?.links),
    column('rolesPerMember', { type: 'number' }, 'The mean, with the person.', (row) => shape(row)?.rolesPerMember),
  ];
}

export function modelColumns<Row>(model: (row: Row) => Formation['sharedModel'] | undefined): Column<Row>[] {
  return (['task', 'team'] as const).map((part) =>
    column(`${part}Model`, TEXT, `The shared mental model of the ${part}. ${TYPED}`, (row) => model(row)?.[part]),
  );
}

export function formationsTable(factors: readonly FactorColumn[]): Table<FormationRow> {
  const own = column<FormationRow>;
  const columns = [
    ...[PARTICIPANT, FORMATION, ...factors, ANALYSED, CYCLE, STEP, CONDITION, ROUND],
    own('fixedTeam', CODE, "The study's name for a fixed team. Empty if it was formed.", (row) => row.place?.fixed),
    ...shapeColumns<FormationRow>(({ team }) => shapeOf(team)),
    own('teamName', TEXT, `The team's name. ${TYPED}`, ({ team }) => team.name),
    ...modelColumns<FormationRow>(({ team }) => team.sharedModel),
  ];
  return { name: 'formations', row: 'team that a person formed, or fixed team that they played in', columns };
}

const ofMember = column<MemberRow>;

export const MEMBERS_TABLE: Table<MemberRow> = {
  name: 'members',
  row: 'member of a formation',
  columns: [
    ...[PARTICIPANT, FORMATION, CYCLE, SEAT],
    ofMember(
      'memberName',
      TEXT,
      `Without free text, a formed team has "${pseudonymOf(1)}" and so on, here and in all talk.`,
      ({ member }) => member.name,
    ),
    ofMember('roles', CODE, "The member's roles, joined by |.", ({ member }) =>
      listed(TEAM_ROLES.filter((role) => member.roles.includes(role))),
    ),
    ...TEAM_ROLES.map((role) =>
      ofMember(camelCase('role', role), BOOLEAN, `Whether they have the role ${role}.`, ({ member }) =>
        member.roles.includes(role),
      ),
    ),
    ofMember('tier', INTEGER, 'The longest chain of superiors above them.', ({ team, seat }) => tierOf(team, seat)),
    ofMember('memberLinks', INTEGER, 'Members whom they may address.', ({ team, seat }) => linkedTo(team, seat).length),
    ...PERSONA_FIELDS.map((field) =>
      ofMember(
        camelCase('persona', field),
        TEXT,
        `A field of the persona. ${TYPED}`,
        (row) => row.member.persona[field],
      ),
    ),
  ],
};

export const LINKS_TABLE: Table<LinkRow> = {
  name: 'links',
  row: 'link between two members of a formation',
  columns: [
    ...[PARTICIPANT, FORMATION, CYCLE],
    column('linkKind', oneOf(LINK_KINDS), 'Either end of either kind may address the other.', ({ link }) => link.kind),
    fromSeat(({ link }) => link.from),
    toSeat(({ link }) => link.to),
  ],
};
