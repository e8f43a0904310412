import type { Action } from '../../env/actions.ts';
import { PHRASES } from '../../env/messages.ts';
import type { SeatView } from '../../env/player.ts';
import { pick, randomStream, streamKey } from '../../env/random.ts';
import { mindLanguageOf } from '../../experiments/design/text.ts';
import type { Coaching } from '../../experiments/tutorial/coaching.ts';
import { pupilAction } from '../../experiments/tutorial/pupil.ts';
import type { GameSetup, Step } from '../protocol.ts';
import { alongside } from './alongside.ts';
import { botFor } from './bot.ts';
import type { Persona } from './persona.ts';
import { TeamCook } from './team-cook.ts';

/** Chooses a simulated participant's key, and any message, direction or act, once for each tick that they see. */
export type Cook = (view: SeatView, coaching: Coaching | null) => Step & { readonly action: Action };

export const pupil: Cook = ({ kitchen }, coaching) => ({ action: coaching ? pupilAction(kitchen, coaching) : 'stay' });

/** For the game at `position` of this person's way through the study, which they read in `language`. */
export function cookFor(persona: Persona, position: number, setup: GameSetup, language = 'en'): Cook {
  if (persona.quirk === 'idles') return () => ({ action: 'stay' });
  const { seat, directing, showsProcess, team } = setup;
  const seed = streamKey(persona.seed, `game ${position}`);
  const typesIn = mindLanguageOf(language);
  if (team) {
    const member = new TeamCook(persona, { team, seat, seed, language: typesIn });
    return (view) => {
      const { action, address } = member.act(view);
      return { action, ...(address && { address }) };
    };
  }
  const player =
    directing || showsProcess
      ? alongside(persona, { seat, seed, directsIn: directing ? typesIn : null })
      : botFor({ name: persona.player, pace: persona.pace }, seat, seed);
  const random = randomStream(seed, 'messages');
  const chance = setup.maySpeak ? persona.messagesPerGame / setup.rules.gameTicks : 0;
  return (view) => {
    const { action, direct } = player.act(view);
    return { action, ...(direct && { direct }), ...(random() < chance && { say: pick(PHRASES, random()) }) };
  };
}
