import { useLayoutEffect, useState } from 'preact/hooks';
import type { FormView } from '../../../server/study-protocol.ts';
import { useParticipantText } from '../../text/participant-text.ts';
import { ChefCard } from '../frame/chef-card.tsx';
import { Heading } from '../frame/heading.tsx';
import { Mark } from '../frame/mark.tsx';
import { Markup } from '../frame/markup.tsx';
import { MoveButton } from '../frame/move-button.tsx';
import { SaveState } from '../frame/save-state.tsx';
import type { ScreenProps } from '../screens/screen-props.ts';
import { useSending } from '../visit/use-sending.ts';
import { type Field, type FieldOf, focusOn } from './field.tsx';
import { LikertMatrix } from './likert-matrix.tsx';
import { ChoiceField, RankingField } from './option-fields.tsx';
import { type Draft, readDraft } from './read-draft.ts';
import { NumberField, TextField } from './typed-fields.tsx';

/** A quiz or a questionnaire. */
export function FormScreen({ visit, view }: ScreenProps<FormView>) {
  const { form: text, quiz, next } = useParticipantText();
  const { questions, teammate, triesLeft } = view;
  const { unsent, isBusy } = visit.state;
  const answers = unsent.filter((saving) => 'question' in saving);
  const [drafts, setDrafts] = useState<readonly Draft[]>(() =>
    questions.map(({ saved }, index) => (answers.find(({ question }) => question === index) ?? { value: saved }).value),
  );
  const [refusals, setRefusals] = useState(0);
  const { send, sendSoon } = useSending(visit);
  const readings = questions.map((question, index) => readDraft(question, drafts[index] ?? null, text.faults));
  const faultCount = readings.filter(({ fault }) => fault).length;

  const fields = questions.map((question, index): Field => {
    const wrong = question.hint === undefined ? null : `${quiz.wrong} ${question.hint}`;
    const fault = refusals > 0 ? readings[index]?.fault : null;
    const onChange = (draft: Draft): void => {
      // What is on its way to the server is final, so the page must not show anything else.
      setDrafts((before) => (isBusy ? [...before] : before.with(index, draft)));
      if (isBusy) return;
      visit.note({ question: index, value: readDraft(question, draft, text.faults).value });
      if (typeof draft === 'string') sendSoon();
      else send();
    };
    const faults = [wrong, fault].filter(Boolean).join(' ');
    return { id: `question-${index}`, question, draft: drafts[index] ?? null, fault: faults || null, onChange };
  });

  // After the faults are drawn, so that a screen reader finds the one that belongs to the question.
  useLayoutEffect(() => {
    if (refusals > 0) focusOn(`question-${readings.findIndex(({ fault }) => fault)}`);
  }, [refusals]);

  function submit(event: Event): void {
    event.preventDefault();
    if (faultCount > 0) setRefusals(refusals + 1);
    else void visit.submit({ answers: readings.map(({ value }) => value) });
  }

  const hasMatrix = questions.some(({ type }) => type === 'likert');
  return (
    <form class={hasMatrix ? 'sheet compact' : 'sheet narrow'} noValidate onSubmit={submit} onFocusOut={send}>
      <div class="form-head">
        <div>
          <Heading>{view.title}</Heading>
          <Markup source={view.body} />
        </div>
        {teammate && <ChefCard {...teammate} />}
        {triesLeft !== null && <p class="pill">{quiz.triesLeft(triesLeft)}</p>}
      </div>
      {questions.some(({ hint }) => hint !== undefined) && (
        <p class="callout" role="alert">
          <Mark isGood={false} /> {quiz.again}
        </p>
      )}
      {runsOf(fields).map((run) => (
        <Run key={run[0].id} run={run} />
      ))}
      <div class="actions">
        <SaveState visit={visit} saved={readings.some(({ value }) => value !== null) ? text.saved : null} />
        <p class="fault" role="alert">
          {refusals > 0 && faultCount > 0 && text.toFix(faultCount)}
        </p>
        <MoveButton visit={visit}>{view.type === 'quiz' ? quiz.check : next}</MoveButton>
      </div>
    </form>
  );
}

type FieldRun = [Field, ...Field[]];

/** Likert items in a row with the same scale make one run. Any other question is a run by itself. */
function runsOf(fields: readonly Field[]): FieldRun[] {
  const scaleOf = ({ question }: Field) => (question.type === 'likert' ? JSON.stringify(question.labels) : null);
  const runs: FieldRun[] = [];
  for (const field of fields) {
    const last = runs.at(-1);
    if (last && scaleOf(field) && scaleOf(field) === scaleOf(last[0])) last.push(field);
    else runs.push([field]);
  }
  return runs;
}

function Run({ run }: { readonly run: FieldRun }) {
  const [field] = run;
  const { question } = field;
  switch (question.type) {
    case 'likert':
      return <LikertMatrix fields={run as FieldOf<'likert'>[]} />;
    case 'choice':
      return <ChoiceField {...field} question={question} />;
    case 'ranking':
      return <RankingField {...field} question={question} />;
    case 'number':
      return <NumberField {...field} question={question} />;
    case 'text':
      return <TextField {...field} question={question} />;
  }
}
