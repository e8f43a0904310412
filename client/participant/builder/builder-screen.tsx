import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { flawsOf } from '../../../env/team/flaws.ts';
import type { BuilderView } from '../../../server/study-protocol.ts';
import { useParticipantText } from '../../text/participant-text.ts';
import { Heading } from '../frame/heading.tsx';
import { Markup } from '../frame/markup.tsx';
import { MoveButton } from '../frame/move-button.tsx';
import { SaveState } from '../frame/save-state.tsx';
import type { ScreenProps } from '../screens/screen-props.ts';
import { LineUpStage } from './line-up-stage.tsx';
import { PersonaStage } from './persona-stage.tsx';
import { RolesStage } from './roles-stage.tsx';
import { SharedModelStage } from './shared-model-stage.tsx';
import { StageNav } from './stage-nav.tsx';
import { STAGES } from './stages.ts';
import { StructureStage } from './structure/structure-stage.tsx';
import { SummaryStage } from './summary-stage.tsx';
import { useTeamDraft } from './use-team-draft.ts';
import './builder.css';

/** The five stages in which a person forms a team, in any order, and the summary from which it is handed in. */
export function BuilderScreen({ visit, view }: ScreenProps<BuilderView>) {
  const text = useParticipantText().builder;
  const draft = useTeamDraft(visit, view);
  const { team } = draft;
  const stage = STAGES[draft.stage] ?? 'summary';
  const index = STAGES.indexOf(stage);
  const next = STAGES[index + 1];
  const flaws = flawsOf(team);
  const [refusals, setRefusals] = useState(0);
  const reached = useRef(0);
  reached.current = Math.max(reached.current, index);
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(stage);

  // On arrival the focus is the screen's own heading's.
  useLayoutEffect(() => {
    if (shown.current === stage) return;
    shown.current = stage;
    setRefusals(0);
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [stage]);

  function goOn(): void {
    if (next) draft.open(index + 1);
    else if (flaws.length > 0) setRefusals(refusals + 1);
    else draft.submit();
  }

  const props = { team, flaws, mind: view.mind, onChange: draft.change };
  return (
    <div class="sheet wide builder" data-open={stage}>
      <div class="builder-head">
        <Heading>{view.title}</Heading>
        <StageNav open={index} reached={reached.current} flaws={flaws} onOpen={draft.open} />
      </div>
      {index === 0 && <Markup source={view.body} />}
      <div class="stage-head">
        <h2 ref={heading} tabIndex={-1}>
          {text[stage].title}
        </h2>
        <p class="aside-note">{text[stage].help}</p>
      </div>
      {stage === 'lineUp' && <LineUpStage {...props} isJudged={reached.current > 0} onResize={draft.resize} />}
      {stage === 'structure' && <StructureStage {...props} />}
      {stage === 'roles' && <RolesStage {...props} />}
      {stage === 'personas' && <PersonaStage {...props} />}
      {stage === 'sharedModel' && <SharedModelStage {...props} />}
      {stage === 'summary' && <SummaryStage {...props} refusals={refusals} onOpen={draft.open} />}
      {/* The second half of a double click on "Next" must not hand the team in. */}
      <div class="actions" onClickCapture={(event) => !next && event.detail > 1 && event.stopPropagation()}>
        {view.isRevision && <p class="pill prefilled">{text.prefilled}</p>}
        <SaveState visit={visit} saved={draft.isChanged ? text.saved : null} />
        {index > 0 && (
          <button type="button" class="button plain" onClick={() => draft.open(index - 1)}>
            {text.back}
          </button>
        )}
        <MoveButton visit={visit} onClick={goOn}>
          {next ? text.next(text.stages[next]) : text.start}
        </MoveButton>
      </div>
    </div>
  );
}
