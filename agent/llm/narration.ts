import type { Seat } from '../../env/actions.ts';
import type { ChefEvent, KitchenEvent } from '../../env/events.ts';
import { burgerOf, type Food, type Item } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import type { Cell, Layout } from '../../env/layout.ts';
import type { Message, Phrase } from '../../env/messages.ts';
import type { Formation } from '../../env/team/formation.ts';

const PHRASE_WORDS: Readonly<Record<Phrase, string>> = {
  needLettuceBurger: 'We need a LettuceBurger.',
  needBeefBurger: 'We need a BeefBurger.',
  needBeefLettuceBurger: 'We need a BeefLettuceBurger.',
  needLettuce: 'We need lettuce.',
  needBeef: 'We need beef.',
  needBread: 'We need bread.',
  needPlate: 'We need a plate.',
  serve: 'Serve the burger.',
  fire: 'Put out the fire!',
  praise: 'Good job!',
  criticism: 'That needs to be better.',
};

/** How prompts name a chef to the mind in seat `me`. */
export function chefName(seat: Seat, me: Seat, { chefs }: Kitchen, team?: Formation): string {
  if (team) return memberName(seat, me, team);
  if (seat === me) return 'you';
  return chefs.length > 2 ? `partner ${seat}` : 'partner';
}

export function memberName(seat: Seat, me: Seat, { members }: Formation): string {
  return seat === me ? 'you' : quoted(members[seat - 1]?.name ?? '');
}

export function itemWords(item: Item | null): string {
  if (!item) return 'nothing';
  if (item.kind === 'extinguisher') return 'the extinguisher';
  if (item.kind !== 'plate') return foodWords(item);
  const burger = burgerOf(item);
  if (burger) return `a ${burger}`;
  return item.contents.length > 0 ? `a plate with ${item.contents.map(foodWords).join(' and ')}` : 'an empty plate';
}

export function placeWords(layout: Layout, cell: Cell): string {
  if (layout.tiles[cell] === 'board') return 'a board';
  return layout.centres.includes(cell) ? 'a centre counter' : 'a counter';
}

/** Quoted as a JSON string, so that no text can pass for a line of the prompt. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(/[\u0085\u2028\u2029]/g, ' ');
}

export function messageWords(message: Message, speaker: string): string {
  return `${speaker} said ${quoted('phrase' in message ? PHRASE_WORDS[message.phrase] : message.text)}`;
}

/** Null for the presses in the middle of a job, which would crowd out everything else. */
export function eventWords(event: KitchenEvent, me: Seat, kitchen: Kitchen, team?: Formation): string | null {
  switch (event.type) {
    case 'beefCooked':
      return 'beef in a pan was done';
    case 'fireStarted':
      return 'beef burnt and a pan caught fire';
    case 'orderOpened':
      return `a ${event.order.type} was ordered`;
    case 'orderMissed':
      return `a ${event.order.type} order was missed (${event.points})`;
    default: {
      const deed = deedWords(event, kitchen.layout);
      return deed && `${chefName(event.seat, me, kitchen, team)} ${deed}`;
    }
  }
}

function deedWords(event: ChefEvent, layout: Layout): string | null {
  switch (event.type) {
    case 'took':
      return `took ${itemWords(event.item)}`;
    case 'putDown':
      return `put ${itemWords(event.item)} on ${placeWords(layout, event.cell)}`;
    case 'pickedUp':
      return `picked up ${itemWords(event.item)} from ${placeWords(layout, event.cell)}`;
    case 'plated': {
      const result = event.plate.contents.length > 1 ? `, making ${itemWords(event.plate)}` : '';
      return `plated ${foodWords(event.food)}${result}`;
    }
    case 'merged':
      return `combined two plates into ${itemWords(event.plate)}`;
    case 'chopped':
      if (event.food.stage === 'chopped') return 'finished chopping lettuce';
      return event.chops === 1 ? 'began chopping lettuce' : null;
    case 'cookingStarted':
      return 'put beef in a pan';
    case 'doused':
      return event.pressesLeft === 0 ? 'put out a fire' : null;
    case 'discarded':
      return `binned ${event.foods.map(foodWords).join(' and ')}`;
    case 'served':
      return `served a ${event.order.type} (+${event.points})`;
    case 'wrongServe':
      return `served ${itemWords(event.plate)}, which was not on order (${event.points})`;
  }
}

function foodWords(food: Food): string {
  return food.kind === 'bread' ? 'bread' : `${food.stage} ${food.kind}`;
}
