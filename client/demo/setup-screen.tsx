import { BURGERS } from '../../env/items.ts';
import { COMMUNICATION_MODES, type DemoChoice, type DemoInfo } from '../../server/protocol.ts';
import { chefArt, PERSON } from '../art/chefs.ts';
import { type Drawing, placed } from '../art/drawing.ts';
import { ITEM_ART } from '../art/items.ts';
import { LayoutPicture } from '../art/layout-picture.tsx';
import { Picture } from '../art/picture.tsx';
import { KeyGuide } from '../panel/key-guide.tsx';
import { OrderTicket } from '../panel/order-ticket.tsx';
import { Recipes } from '../panel/recipes.tsx';
import type { Problem } from '../play/api.ts';
import { useDemoText } from '../text/demo-text.ts';
import { useGameText } from '../text/game-text.ts';
import { TEAMMATE } from './cast.ts';
import { MindSource } from './mind-source.tsx';
import { OpennessOptions } from './openness-options.tsx';
import { OptionGroup } from './option-group.tsx';
import { mindlessIn, TeammateCard } from './teammate-panel.tsx';
import './setup-screen.css';

const EMBLEM: Drawing = [
  placed(-52, 0, 1, chefArt(PERSON, { facing: 'right', stride: 0, isCarrying: true })),
  placed(52, 0, 1, chefArt(TEAMMATE, { facing: 'left', stride: 0, isCarrying: true })),
  placed(0, 6, 0.95, ITEM_ART['plate:beef+bread+lettuce']),
];

interface SetupScreenProps {
  readonly info: DemoInfo;
  readonly choice: DemoChoice;
  readonly problem: Problem | null;
  readonly isBusy: boolean;
  readonly onChoose: (choice: DemoChoice) => void;
  readonly onStart: () => void;
}

export function SetupScreen({ info, choice, problem, isBusy, onChoose, onStart }: SetupScreenProps) {
  const text = useDemoText();
  const { recipes } = useGameText();
  const layouts = info.layouts.map(({ name, rows }) => ({
    value: name,
    ...(text.layout.names[name] ?? { name }),
    picture: <LayoutPicture rows={rows} teammate={TEAMMATE} />,
  }));
  const mindless = mindlessIn(info);
  const submit = (event: Event) => {
    event.preventDefault();
    onStart();
  };
  return (
    <main class="setup-screen">
      <div class="column">
        <header class="masthead">
          <Picture of={EMBLEM} frame={[-86, -62, 172, 104]} />
          <div>
            <h1>{text.name}</h1>
            <p>{mindless ? text.ownTagline : text.tagline}</p>
          </div>
        </header>
        <form class="card" onSubmit={submit}>
          <OptionGroup
            title={text.layout.title}
            options={layouts}
            chosen={choice.layout}
            onChoose={(layout) => onChoose({ ...choice, layout })}
          />
          {!info.teammate && (
            <OptionGroup
              title={text.tom.title}
              options={[true, false].map((value) => ({ value, ...text.tom[value ? 'on' : 'off'] }))}
              chosen={choice.tom}
              onChoose={(tom) => onChoose({ ...choice, tom })}
            />
          )}
          <OptionGroup
            title={text.communication.title}
            options={COMMUNICATION_MODES.map((value) => ({ value, name: text.communication.modes[value] }))}
            chosen={choice.communication}
            onChoose={(communication) => onChoose({ ...choice, communication })}
          />
          {!info.teammate && <OpennessOptions {...{ choice, onChoose }} />}
          <div class="start-row">
            <button type="submit" class="button primary">
              {isBusy ? text.starting : text.start}
            </button>
            {problem && (
              <p class="alarm" role="alert">
                {text.problems[problem]}
              </p>
            )}
          </div>
        </form>
      </div>
      <div class="column">
        <section class="card how-to-play">
          <h2>{recipes.title}</h2>
          <ul class="tickets">
            {BURGERS.map((type) => (
              <OrderTicket key={type} type={type} rules={info.rules} />
            ))}
          </ul>
          <p class="hint">{text.menu}</p>
          <Recipes rules={info.rules} />
          <KeyGuide />
        </section>
        {mindless ? <TeammateCard teammate={mindless} /> : <MindSource mind={info.mind} />}
      </div>
    </main>
  );
}
