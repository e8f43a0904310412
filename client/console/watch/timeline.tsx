import { useState } from 'preact/hooks';
import type { Person, StepEntry, TextEntry, WordedAnswer } from '../../../server/console/watch-protocol.ts';
import {
  Badge,
  Button,
  Card,
  formatClock,
  formatDuration,
  formatName,
  formatTime,
  Icon,
  type IconName,
} from '../kit/index.ts';
import { Attempt } from './attempt.tsx';
import { FormedTeam } from './formed-team.tsx';

const ICONS: Readonly<Record<string, IconName>> = {
  game: 'play',
  form: 'people',
  tutorial: 'play',
  quiz: 'list',
  questionnaire: 'list',
  event: 'info',
  audit: 'sliders',
  note: 'note',
};

export function Timeline({ person }: { readonly person: Person }) {
  const [showsAnswers, setShowsAnswers] = useState(true);
  const toggle = (
    <Button small variant="quiet" onClick={() => setShowsAnswers(!showsAnswers)}>
      {showsAnswers ? 'Hide answers' : 'Show answers'}
    </Button>
  );
  const dayOf = (at: number): string => new Date(at).toDateString();
  return (
    <Card title="Timeline" actions={toggle}>
      <ol class="w-timeline">
        {person.timeline.map((entry, index) => (
          <li key={`${entry.type} ${entry.at} ${entry.type === 'step' ? entry.position : index}`} class={entry.type}>
            <time dateTime={new Date(entry.at).toISOString()}>
              {dayOf(entry.at) === dayOf(person.arrivedAt) ? formatClock(entry.at) : formatTime(entry.at)}
            </time>
            <span class="w-dot">
              <Icon name={ICONS[entry.type === 'step' ? entry.kind : entry.type] ?? 'eye'} />
            </span>
            {entry.type === 'step' ? <Step step={entry} {...{ person, showsAnswers }} /> : <Said entry={entry} />}
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Said({ entry: { type, text, actor } }: { readonly entry: TextEntry }) {
  return (
    <p class="w-written">
      {actor && <strong>{type === 'note' ? 'Note' : formatName(actor)}: </strong>}
      <bdi>{text}</bdi>
    </p>
  );
}

interface StepProps {
  readonly person: Person;
  readonly step: StepEntry;
  readonly showsAnswers: boolean;
}

function Step({ person, step, showsAnswers }: StepProps) {
  const { title, label, condition, durationMs, isDone, tries, attempts, team } = step;
  return (
    <div class="w-step">
      <div class="k-row">
        <h3>{title}</h3>
        <span class="k-soft k-small">{label}</span>
        {condition && <Badge title="Condition">{condition}</Badge>}
        {durationMs === null && (
          <Badge tone="info">{person.status === 'playing' ? 'Here now' : 'Last seen here'}</Badge>
        )}
        {durationMs !== null && !isDone && <Badge tone="warn">Left unfinished</Badge>}
        <span class="w-total k-soft k-small">{durationMs !== null && formatDuration(durationMs)}</span>
      </div>
      {team && <FormedTeam {...{ team, showsAnswers }} />}
      {attempts.map((attempt) => (
        <Attempt key={attempt.id} {...{ person, attempt }} step={label} />
      ))}
      {showsAnswers &&
        tries.map((answers, index) => (
          <Answers key={index} answers={answers} caption={tries.length > 1 ? `Try ${index + 1}` : null} />
        ))}
    </div>
  );
}

function Answers({ answers, caption }: { readonly answers: readonly WordedAnswer[]; readonly caption: string | null }) {
  return (
    <div>
      {caption && <p class="w-strong k-small">{caption}</p>}
      <dl class="w-answers">
        {answers.map(({ questionId, question, answer, isFreeText, isRight }) => (
          <div key={questionId} class={isFreeText ? 'free' : undefined}>
            <dt title={questionId}>{question}</dt>
            <dd class="w-written">
              {answer === null ? <i class="k-soft">No answer</i> : <bdi>{answer}</bdi>}{' '}
              {isRight !== null && (
                <Badge tone={isRight ? 'good' : 'bad'} icon={isRight ? 'check' : 'close'}>
                  {isRight ? 'Right' : 'Wrong'}
                </Badge>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
