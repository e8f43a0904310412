import { useEffect, useState } from 'preact/hooks';
import { type DemoChoice, type DemoInfo, ROUTES, type Ticket } from '../../server/protocol.ts';
import { loadStage } from '../kitchen/kitchen-canvas.tsx';
import { ask, type Problem } from '../play/api.ts';
import { useDemoText } from '../text/demo-text.ts';
import { DemoGame } from './demo-game.tsx';
import { SetupScreen } from './setup-screen.tsx';
import { recall, remember } from './tab-memory.ts';

/** Settings, then a game, then its metrics. A reload during a game goes back into it. */
export function DemoPage() {
  const text = useDemoText();
  const [choice, setChoice] = useState(() => recall().choice);
  const [info, setInfo] = useState<DemoInfo | null>(null);
  const [ticket, setTicket] = useState<Ticket | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [isBusy, setBusy] = useState(true);

  async function open(): Promise<void> {
    const { token } = recall();
    const [about, rejoined] = await Promise.all([
      ask<DemoInfo>(ROUTES.demo),
      token ? ask<Ticket>(ROUTES.rejoin, { token }) : null,
    ]);
    if (about.ok) setInfo(about.body);
    if (rejoined?.ok) setTicket(rejoined.body);
    setProblem(about.ok ? null : about.problem);
    setBusy(false);
  }

  async function start(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    const answer = await ask<Ticket>(ROUTES.demoGames, choice);
    remember({ choice, token: answer.ok ? answer.body.token : null });
    setTicket(answer.ok ? answer.body : null);
    setProblem(answer.ok ? null : answer.problem);
    setBusy(false);
  }

  function choose(chosen: DemoChoice): void {
    remember({ choice: chosen, token: null });
    setChoice(chosen);
  }

  function leave(): void {
    choose(choice);
    setTicket(null);
    void open();
  }

  useEffect(() => {
    document.title = text.name;
    document.documentElement.lang = text.language;
  }, [text]);

  // The game panel fetches the scene again, and says so if that fails.
  useEffect(() => void open().then(() => loadStage().catch(() => {})), []);

  if (info && ticket) {
    return <DemoGame key={ticket.token} {...{ ticket, info, choice }} onAgain={start} onLeave={leave} />;
  }
  if (info) return <SetupScreen {...{ info, choice, problem, isBusy }} onChoose={choose} onStart={start} />;
  return (
    problem && (
      <main class="curtain">
        <div class="notice card" role="alert">
          <h2>{text.name}</h2>
          <p>{text.problems[problem]}</p>
          <button type="button" class="button primary" onClick={open}>
            {text.retry}
          </button>
        </div>
      </main>
    )
  );
}
