import type { Seat } from '../../env/actions.ts';
import type { Formation } from '../../env/team/formation.ts';
import type { Talk } from '../../env/team/talk.ts';
import type { CrewHands } from '../crew/crew-hands.ts';
import type { Language } from '../mind/mind.ts';
import type { Consulting } from '../process/consulting.ts';
import type { Outbox } from './outbox.ts';
import type { PersonsEar } from './pacing.ts';
import type { MemberBriefing } from './team-questions.ts';

/** One member's place in its team, which all its parts share. */
export interface Post {
  readonly team: Formation;
  readonly seat: Seat;
  readonly language: Language;
  readonly hands: CrewHands;
  /** The acts that have reached this member. */
  readonly talk: Talk;
  readonly outbox: Outbox;
  readonly ear: PersonsEar;
  readonly consulting: Consulting;
  briefing(): MemberBriefing;
}
