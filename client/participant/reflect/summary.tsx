import { structureOf } from '../../../env/team/structure.ts';
import { statusOf, Talk } from '../../../env/team/talk.ts';
import type { Moment, TeamReview } from '../../../server/study-protocol.ts';
import { seatsOf } from '../../team/graph-places.ts';
import { useFormationText } from '../../text/formation-text.ts';
import { useParticipantText } from '../../text/participant-text.ts';
import { type ReflectText, useReflectText } from '../../text/reflect-text.ts';
import { withMinusSign } from '../screens/game-result.tsx';
import { inPercent, nameAt, type ReviewProps } from './review-parts.tsx';

const countOf = ({ moments }: TeamReview, kind: Moment['kind']): number =>
  moments.filter((moment) => moment.kind === kind).length;

export function Summary({ review }: ReviewProps) {
  const text = useReflectText().summary;
  const { game } = useParticipantText();
  const { structures, comma } = useFormationText();
  const { team } = review;
  const figures = [
    [game.score, withMinusSign(review.score)],
    [game.served, review.burgers.length],
    [text.missed, countOf(review, 'missed')],
    [text.fires, countOf(review, 'fire')],
  ];
  return (
    <section class="review-summary">
      <h2>{text.title}</h2>
      <p class="review-team">
        <b>{team.name}</b> <span class="pill">{text.size(team.members.length)}</span>{' '}
        <span class="pill">{structures[structureOf(team)]}</span>
      </p>
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul class="review-findings">
        {findingsOn(review, text, comma).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </section>
  );
}

/** Facts, and no advice: how people change their teams is what a study measures. */
function findingsOn(review: TeamReview, text: ReflectText['summary'], comma: string): string[] {
  const shares = review.members.map(({ share }) => share ?? 0);
  const namesWith = (share: number): string =>
    seatsOf(review.team)
      .flatMap((seat) => (shares[seat - 1] === share ? nameAt(review, seat) : []))
      .join(comma);
  const most = Math.max(...shares);
  const { requests, conversations, ratings } = new Talk(review.team, review.acts);
  const done = requests.filter((request) => statusOf(request) === 'done');
  const wrongServes = countOf(review, 'wrongServe');
  return [
    most === 0 ? text.nothingServed : text.busiest(namesWith(most), inPercent(most)),
    most > 0 && shares.includes(0) && text.noPart(namesWith(0)),
    wrongServes > 0 && text.wrongServes(wrongServes),
    requests.length > 0 && text.requests(done.length, requests.length),
    requests.length + conversations.length + ratings.length === 0 && text.silent,
  ].filter((sentence) => sentence !== false);
}
