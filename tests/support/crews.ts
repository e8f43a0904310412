import { MAX_SEATS } from '../../env/actions.ts';
import { pick, randomStream } from '../../env/random.ts';
import { KITCHEN_ROLES, SOCIAL_ROLES, TEAM_ROLES } from '../../env/team/formation.ts';
import { teamOf } from './teams.ts';

const TALKS = SOCIAL_ROLES.join(' ');

/** Seat 1 leads, and the others stand in a line of peers. */
function linked(roles) {
  const links = roles.slice(1).map((_, index) => `1>${index + 2}${index > 0 ? ` ${index + 1}-${index + 2}` : ''}`);
  return teamOf(roles, links.join(' '));
}

const SPECIALISED = {
  2: ['assemble serve', 'beef lettuce'],
  3: ['assemble serve', 'beef assemble', 'lettuce serve'],
  4: ['assemble serve', 'beef', 'lettuce', 'assemble serve'],
  5: ['assemble serve', 'beef', 'lettuce', 'assemble serve', 'beef lettuce'],
  6: ['serve', 'beef', 'lettuce', 'assemble', 'beef lettuce', 'assemble'],
};

/** Each by the team's size. */
export const FORMATIONS = {
  specialised: (size) => linked(SPECIALISED[size].map((roles) => `${roles} ${TALKS}`)),
  'all-round': (size) => linked(Array(size).fill(TEAM_ROLES.join(' '))),
};

/** Any valid team of 3 to 6: some members have one role, some many, and some only social ones. */
export function randomFormation(seed) {
  const random = randomStream(seed, 'formation');
  const size = 3 + Math.floor(random() * (MAX_SEATS - 2));
  const roles = Array.from({ length: size }, () => {
    const share = random() ** 2;
    return TEAM_ROLES.filter(() => random() < share);
  });
  for (const role of KITCHEN_ROLES) if (!roles.flat().includes(role)) pick(roles, random()).push(role);
  for (const own of roles) if (own.length === 0) own.push(pick(TEAM_ROLES, random()));
  return linked(roles.map((own) => own.join(' ')));
}

/** Plays a trial out. `drought` is the longest run of ticks with no serve, the one before the first included. */
export function playToEnd(trial) {
  const outsideRole = [];
  let [servedAt, drought] = [0, 0];
  while (!trial.ending) {
    const { kitchen, events, team } = trial.advance();
    drought = Math.max(drought, kitchen.t - servedAt);
    if (events.some(({ type }) => type === 'served')) servedAt = kitchen.t;
    outsideRole.push(...(team?.refused ?? []).filter((refused) => 'missingRole' in refused).map(({ seat }) => seat));
  }
  return { ...trial.metrics(), drought, outsideRole };
}
