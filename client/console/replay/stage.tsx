import { useMemo, useState } from 'preact/hooks';
import { KitchenCanvas } from '../../kitchen/kitchen-canvas.tsx';
import { characterIn, type Staging, viewOf } from '../../kitchen/view-of.ts';
import { withProcess } from '../../kitchen/with-process.ts';
import { withTeam } from '../../kitchen/with-team.ts';
import { MessageLog } from '../../panel/message-log.tsx';
import { Scoreboard } from '../../panel/scoreboard.tsx';
import { Exchange } from '../../panel/teamwork/exchange.tsx';
import { Plan } from '../../panel/teamwork/plan.tsx';
import { useGameText } from '../../text/game-text.ts';
import { captionAt } from './caption.ts';
import { type Film, processAt, sceneAt } from './film.ts';
import { type Playhead, tickOf } from './playhead.ts';
import { TeamTalk } from './team-talk.tsx';
import { elapsedAt } from './words.ts';
import '../../panel/scoreboard.css';
import '../../panel/messages.css';

const STEP_GLIDE_MS = 110;
/** A glide shorter than two frames only smears. */
const MIN_GLIDE_MS = 30;

/** One tick, with what the participant had on their screen and no more. */
export function Stage({ film, head }: { readonly film: Film; readonly head: Playhead }) {
  const text = useGameText();
  const [isSceneLost, setSceneLost] = useState(false);
  const t = tickOf(head);
  const { layout, rules, cast, team } = film;
  const work = film.backstage?.work;
  const staging: Staging = { layout, rules, cast, focus: 1, text };
  const scene = useMemo(() => sceneAt(film, t), [film, t]);
  const process = useMemo(() => work && processAt(work, t), [work, t]);
  const acts = useMemo(() => team?.acts.filter((act) => act.t <= t) ?? [], [team, t]);
  const glideMs = head.mode === 'paused' ? STEP_GLIDE_MS : rules.tickMs / head.speed;
  const view = useMemo(() => {
    const plain = { ...viewOf(staging, scene), stepMs: glideMs < MIN_GLIDE_MS ? 0 : glideMs, cut: head.cut };
    if (team) return withTeam(plain, staging, { team: team.formation, acts, t });
    return work && process ? withProcess(plain, process, { seat: work.seat, t, tickMs: rules.tickMs }) : plain;
  }, [t, head.cut, layout]);
  const caption = captionAt(film, t);
  const hasChat = film.marks.some(({ kind }) => kind === 'message');
  const teammate = characterIn(cast, work?.seat ?? 2);
  const burgers = useMemo(
    () => work && new Map(film.frames.flatMap(({ orders }) => orders.map(({ id, type }) => [id, type] as const))),
    [film],
  );
  const hasTeamwork = work?.showsProcess || work?.takesDirections;

  return (
    <div class={hasTeamwork ? 'theatre-stage with-teamwork' : team ? 'theatre-stage with-team' : 'theatre-stage'}>
      <Scoreboard key={head.cut} state={scene} rules={rules} />
      <div class="theatre-scene">
        <KitchenCanvas view={view} label={text.kitchen} onSettled={(outcome) => setSceneLost(outcome === 'failed')} />
      </div>
      <p
        class={caption.isOld ? 'theatre-caption old' : 'theatre-caption'}
        aria-live={head.mode === 'paused' ? 'polite' : 'off'}
      >
        {isSceneLost ? 'The kitchen could not be loaded. Reload the page.' : caption.words}
      </p>
      <div class="theatre-talk">
        {work?.showsProcess && <Plan process={process} teammate={teammate} />}
        {work?.takesDirections && <Exchange {...{ process, staging, teammate, burgers }} hint="No directions yet." />}
        {team && <TeamTalk {...{ team, acts, t, staging }} />}
        {(hasChat || !(hasTeamwork || team)) && (
          <MessageLog
            chat={scene.chat}
            staging={staging}
            hint={hasChat || !film.ending ? 'No messages yet.' : 'No messages in this game.'}
            stampOf={(tick) => elapsedAt(tick, film)}
          />
        )}
      </div>
    </div>
  );
}
