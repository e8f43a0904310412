import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { View } from '../../server/study-protocol.ts';
import { loadStage } from '../kitchen/kitchen-canvas.tsx';
import { FormationTextContext } from '../text/formation-text.ts';
import { GameTextContext } from '../text/game-text.ts';
import { ParticipantTextContext, useParticipantText } from '../text/participant-text.ts';
import { ReflectTextContext } from '../text/reflect-text.ts';
import { dictionariesFor, shippedLanguage } from '../text/study-words.ts';
import { TutorialTextContext } from '../text/tutorial-text.ts';
import { BuilderScreen } from './builder/builder-screen.tsx';
import { FormScreen } from './form/form-screen.tsx';
import { Mark } from './frame/mark.tsx';
import { StudyBar } from './frame/study-bar.tsx';
import { ReflectScreen } from './reflect/reflect-screen.tsx';
import { DeviceScreen } from './screens/device-screen.tsx';
import { ClosedScreen, LanguageScreen, OpeningScreen, ReplacedScreen, WaitingScreen } from './screens/door-screens.tsx';
import { ExitScreen } from './screens/exit-screen.tsx';
import { GameScreen } from './screens/game-screen.tsx';
import { LiveGame } from './screens/live-game.tsx';
import { ConsentScreen, PageScreen } from './screens/reading-screens.tsx';
import type { Visit } from './visit/visit.ts';

/** The scene's code is large. It is fetched while the person reads, and never while their connection is timed. */
const PRELOADING: readonly View['type'][] = ['consent', 'page', 'quiz', 'questionnaire', 'form', 'tutorial', 'game'];

/** Shows whatever the server says that the person is at, in their language. */
export function StudyPage({ visit }: { readonly visit: Visit }) {
  const [, setState] = useState(visit.state);
  visit.onChange = () => setState(visit.state);
  const { sight } = visit.state;
  const language = sight?.language ?? shippedLanguage(navigator.language);
  const words = sight?.words ?? {};
  const texts = useMemo(() => dictionariesFor(language, words), [language, JSON.stringify(words)]);
  const isGameAhead = sight !== null && PRELOADING.includes(sight.view.type);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    if (sight) document.title = sight.title;
  }, [language, sight?.title]);

  // The game panel asks for it again, and says so if that fails.
  useEffect(() => void (isGameAhead && loadStage().catch(() => {})), [isGameAhead]);

  return (
    <ParticipantTextContext.Provider value={texts.participant}>
      <GameTextContext.Provider value={texts.game}>
        <TutorialTextContext.Provider value={texts.tutorial}>
          <FormationTextContext.Provider value={texts.formation}>
            <ReflectTextContext.Provider value={texts.reflect}>
              <Frame visit={visit} />
            </ReflectTextContext.Provider>
          </FormationTextContext.Provider>
        </TutorialTextContext.Provider>
      </GameTextContext.Provider>
    </ParticipantTextContext.Provider>
  );
}

function Frame({ visit }: { readonly visit: Visit }) {
  const { connection } = useParticipantText();
  const { sight, ticket, trouble, isReplaced, isBusy } = visit.state;
  const view = sight?.view;
  const isLive = ticket && (view?.type === 'game' || view?.type === 'tutorial');
  const shown = isReplaced ? 'replaced' : (view?.type ?? 'opening');
  return (
    <>
      {isLive ? (
        <LiveGame key={ticket.token} {...{ visit, view, ticket }} />
      ) : (
        <div class="study">
          <header>
            <StudyBar visit={visit} />
          </header>
          <main key={`${shown} ${sight?.screen}`} data-screen={shown}>
            {isReplaced ? <ReplacedScreen visit={visit} /> : <Screen visit={visit} />}
          </main>
        </div>
      )}
      <div class="trouble" role="alert">
        {/* A game has notices of its own, and this one would cover its orders. */}
        {trouble && (!isLive || isBusy || trouble === 'refused') && (
          <p>
            <Mark isGood={false} /> {connection[trouble]}
          </p>
        )}
      </div>
    </>
  );
}

function Screen({ visit }: { readonly visit: Visit }) {
  const view = visit.state.sight?.view;
  switch (view?.type) {
    case undefined:
      return <OpeningScreen visit={visit} />;
    case 'closed':
      return <ClosedScreen reason={view.reason} />;
    case 'waiting':
      return <WaitingScreen view={view} />;
    case 'device':
      return <DeviceScreen {...{ visit, view }} />;
    case 'language':
      return <LanguageScreen visit={visit} languages={view.languages} />;
    case 'consent':
      return <ConsentScreen {...{ visit, view }} />;
    case 'page':
    case 'debrief':
      return <PageScreen {...{ visit, view }} />;
    case 'quiz':
    case 'questionnaire':
      return <FormScreen {...{ visit, view }} />;
    case 'form':
      return <BuilderScreen {...{ visit, view }} />;
    case 'game':
    case 'tutorial':
      return <GameScreen key={view.status} {...{ visit, view }} />;
    case 'reflect':
      return <ReflectScreen {...{ visit, view }} />;
    case 'exit':
      return <ExitScreen key={`${view.isErased} ${view.outcome}`} {...{ visit, view }} />;
  }
}
