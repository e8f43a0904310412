// A member's team and memory, in words. Whatever a person or a model wrote is quoted.
import type { Seat } from '../../../env/actions.ts';
import { type GivenAct, REQUESTABLE, type Requestable, TOP_RATING } from '../../../env/team/acts.ts';
import { type Formation, PERSONA_FIELDS } from '../../../env/team/formation.ts';
import { relationOf } from '../../../env/team/structure.ts';
import type { Colleague, MemberBriefing, PastAction, WorkRecord } from '../../team/team-questions.ts';
import { memberName, quoted } from '../narration.ts';
import type { Section } from '../on-demand/form.ts';

/** The person may talk for as long as they like, so each list shows only its last few. */
export const SHOWN = { turns: 6, otherTurns: 2, requests: 5, broadcasts: 3, received: 8 } as const;

export interface Membership {
  readonly team: Formation;
  readonly seat: Seat;
}

const DEEDS: Readonly<Record<Requestable, string>> = {
  beef: 'put beef in a pan',
  lettuce: 'chopped lettuce',
  bread: 'fetched bread',
  plate: 'fetched a plate',
  assemble: 'assembled a burger',
  serve: 'served a burger',
  clear: 'cleared up',
  fire: 'put out a fire',
};

export function teamLines({ team, seat: me }: Membership): string[] {
  const members = team.members.map(({ name, roles }, index) => {
    const relation = relationOf(team, me, index + 1);
    const link = index + 1 === me ? 'you' : relation ? `your ${relation}` : 'not linked to you';
    return `- ${quoted(name)} (${link}${index === 0 && me !== 1 ? '; the person' : ''}). Roles: ${roles.join(', ')}.`;
  });
  return [
    `The team is called ${quoted(team.name)}.`,
    ...members,
    'Only linked members can address each other. Requests come first, and those of a superior before the rest.',
    'Cooking beef, chopping lettuce, assembling and serving each need that role.',
    'Anyone may fetch bread and plates, clear up and put out a fire.',
  ];
}

export function personaLines({ team, seat }: Membership): string[] {
  const persona = team.members[seat - 1]?.persona ?? {};
  const lines = PERSONA_FIELDS.flatMap((field) => (persona[field] ? `- ${field}: ${quoted(persona[field])}` : []));
  return lines.length > 0 ? lines : ['None was given.'];
}

export function actLine(act: GivenAct & { readonly text: string }, { team, seat: me }: Membership): string {
  const to = 'to' in act ? ` to ${memberName(act.to, me, team)}` : ' to everyone';
  const rating = act.kind === 'rating' ? `, rating ${act.rating} of ${TOP_RATING}` : '';
  return `- tick ${act.t}, ${memberName(act.seat, me, team)}${to}${rating}: ${quoted(act.text)}`;
}

/** What every module is told. The conversation with `talkingTo` is left out, since the question shows it. */
export function memberSections(member: MemberBriefing, membership: Membership, talkingTo?: Seat): Section[] {
  const { sharedModel, broadcasts, shortTerm, longTerm, own, colleagues, focus } = member;
  const name = (seat: Seat): string => memberName(seat, membership.seat, membership.team);
  const line = (act: GivenAct & { readonly text: string }): string => actLine(act, membership);
  const others = shortTerm.conversations.filter(({ turns: [{ seat, to }] }) => seat !== talkingTo && to !== talkingTo);
  const requests = shortTerm.requests.slice(0, SHOWN.requests);
  return [
    ['The shared mental model', [`The task: ${quoted(sharedModel.task)}`, `The team: ${quoted(sharedModel.team)}`]],
    [
      'Your long-term memory',
      [
        ...longTerm.knowledge.map((text) => `- knowledge: ${quoted(text)}`),
        ...longTerm.strategies.map((text) => `- strategy: ${quoted(text)}`),
        ...longTerm.beliefs.map(({ seat, text }) => `- belief about ${name(seat)}: ${quoted(text)}`),
        `- preferred role: ${longTerm.prefers ?? 'none'}; focus of your last plan: ${focus ?? 'none'}`,
      ],
    ],
    ['Your last actions', shortTerm.actions.map((action) => actionLine(action, name))],
    ['Requests in your queue', requests.map(({ request, work }) => `${line(request)}${work ? ` (${work})` : ''}`)],
    ['Your other open conversations', others.flatMap(({ turns }) => turns.slice(-SHOWN.otherTurns).map(line))],
    ['Broadcasts', broadcasts.slice(-SHOWN.broadcasts).map(line)],
    ['Work so far, in counts', [own, ...colleagues].map((record) => `- ${name(record.seat)}: ${recordWords(record)}`)],
  ];
}

function actionLine(action: PastAction, name: (seat: Seat) => string): string {
  return `- tick ${action.t}: ${'did' in action ? DEEDS[action.did] : `${action.said} to ${name(action.to)}`}`;
}

function recordWords(record: WorkRecord | Colleague): string {
  const counts: (readonly [string, number])[] = [
    ...REQUESTABLE.map((work) => [DEEDS[work], record.done[work]] as const),
    ['served a wrong dish', record.wrongServes],
    ['let beef catch fire', record.firesCaused],
    ['ticks standing still', record.idleTicks],
  ];
  if ('requests' in record) {
    const { made, done, unmet } = record.requests;
    counts.push(['requests from you', made], ['of those done', done], ['of those declined or dropped', unmet]);
  }
  const some = counts.filter(([, count]) => count > 0);
  return some.map(([what, count]) => `${what} ${count}`).join(', ') || 'nothing yet';
}
