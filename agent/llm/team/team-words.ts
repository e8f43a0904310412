// A model's words and names in a team's modules, as they are asked for and as they are read back.
import { z } from 'zod';
import type { Seat } from '../../../env/actions.ts';
import { MAX_ACT_CHARACTERS } from '../../../env/team/acts.ts';
import { hasRole, KITCHEN_ROLES, type KitchenRole } from '../../../env/team/formation.ts';
import type { Capabilities, Language } from '../../mind/mind.ts';
import { fitToShow, wordFrom } from '../on-demand/plan-items.ts';
import { nullIfNothing } from '../read-reply.ts';
import { WORD_LIMITS, wholeSentences } from '../word-limits.ts';
import type { Membership } from './member-words.ts';

export function membershipOf({ team, seat }: Capabilities): Membership {
  if (!team) throw new Error("a team's module was asked of a teammate that is in no team");
  return { team, seat };
}

export function talkLine(key: string, purpose: string, language: Language): string {
  const tongue = { en: 'English', zh: 'Simplified Chinese' }[language];
  return `"${key}" ${purpose}, in under ${WORD_LIMITS.talk} plain words of ${tongue}.`;
}

/** As many whole sentences as an act can hold. Names are passed over in judging the language. Empty if none fits. */
export function fitToSay(text: string, { team, language }: Capabilities): string {
  let kept = wholeSentences(text, WORD_LIMITS.reply);
  for (let words = WORD_LIMITS.reply; kept.length > MAX_ACT_CHARACTERS; words--) kept = wholeSentences(text, words);
  const unnamed = (team?.members ?? []).reduce((words, { name }) => words.replaceAll(name, ''), kept);
  return fitToShow(unnamed, language) ? kept : '';
}

/** A word of a closed list, or null, which models also write as "none" or leave out. */
export function wordOrNull<const Word extends string>(words: readonly [Word, ...Word[]]): z.ZodType<Word | null> {
  return z.preprocess((value) => nullIfNothing(value ?? null), wordFrom(words).nullable());
}

export const askedRole = z.enum(KITCHEN_ROLES).nullable();
export const givenRole = wordOrNull(KITCHEN_ROLES);

export function ownRole(role: KitchenRole | null, capabilities: Capabilities): KitchenRole | null {
  const { team, seat } = membershipOf(capabilities);
  return role && hasRole(team, seat, role) ? role : null;
}

/** A name in any letter case, with or without the quotes that prompts put round it. */
export function seatNamed(name: string, capabilities: Capabilities): Seat | undefined {
  const plain = (text: string): string => text.trim().replace(/^"|"$/g, '').toLowerCase();
  const index = membershipOf(capabilities).team.members.findIndex((member) => plain(member.name) === plain(name));
  return index < 0 ? undefined : index + 1;
}
