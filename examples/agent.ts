// mtom match --players ./agent.ts,rules
import { canStart, factsOf, type Macro, type MakePlayer } from 'mtom-kitchen';

/** Whenever its hands are free, it takes up the most pressing work that can be done. */
const makePlayer: MakePlayer = ({ seat, maySpeak }) => ({
  act({ kitchen, macro: last }) {
    if (last?.status === 'running') return {};
    const { beefMissing, lettuceMissing } = factsOf(kitchen, seat);
    const burgers = kitchen.orders.map(({ type }) => type);
    const wishes: Macro[] = [
      { macro: 'putOutFire' },
      ...burgers.map((burger): Macro => ({ macro: 'serve', burger })),
      ...burgers.map((burger): Macro => ({ macro: 'assemble', burger })),
      { macro: 'plateBeef' },
      { macro: 'clearPan' },
    ];
    if (beefMissing > 0) wishes.push({ macro: 'prepare', item: 'beef' });
    if (lettuceMissing > 0) wishes.push({ macro: 'prepare', item: 'lettuce' });
    const macro = wishes.find((wish) => canStart(kitchen, seat, wish));
    return { macro, say: maySpeak && macro?.macro === 'serve' ? 'Order up!' : undefined };
  },
});
export default makePlayer;
