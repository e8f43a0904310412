import type { Seat } from '../../../env/actions.ts';
import { REQUESTABLE, TOP_RATING } from '../../../env/team/acts.ts';
import { PERSONA_FIELDS, type Persona } from '../../../env/team/formation.ts';
import { Picture } from '../../art/picture.tsx';
import { WORK_ART } from '../../art/team.ts';
import { seatsOf } from '../../team/graph-places.ts';
import { ROLE_ART } from '../../team/role-art.ts';
import { RoleBadges } from '../../team/role-badges.tsx';
import { useFormationText } from '../../text/formation-text.ts';
import { useReflectText } from '../../text/reflect-text.ts';
import { inPercent, type ReviewProps, Who } from './review-parts.tsx';
import './member-cards.css';

const SAID = [
  ['request', ROLE_ART.request],
  ['feedback', ROLE_ART.feedback],
  ['rating', ROLE_ART.evaluate],
  ['broadcast', ROLE_ART.request],
] as const;

export function MemberCards({ review }: ReviewProps) {
  const text = useReflectText().members;
  return (
    <section>
      <h2>{text.title}</h2>
      {review.burgers.length > 0 && <p class="aside-note">{text.note}</p>}
      <ul class="review-members" data-count={review.members.length}>
        {seatsOf(review.team).map((seat) => (
          <MemberCard key={seat} {...{ review, seat }} />
        ))}
      </ul>
    </section>
  );
}

function MemberCard({ review, seat }: ReviewProps & { readonly seat: Seat }) {
  const { members: text, did } = useReflectText();
  const { you } = useFormationText();
  const [member, work] = [review.team.members[seat - 1], review.members[seat - 1]];
  if (!member || !work) return null;
  const done = REQUESTABLE.map((key) => ({ name: did[key], art: WORK_ART[key], count: work.done[key] }));
  const said = SAID.map(([kind, art]) => ({
    name: text.said[kind],
    art,
    count: review.acts.filter((act) => act.seat === seat && act.kind === kind).length,
  }));
  const ratings = review.acts.flatMap((act) => (act.kind === 'rating' && act.to === seat ? act.rating : []));
  const meanRating = ratings.reduce((total, rating) => total + rating, 0) / ratings.length;
  return (
    <li>
      <header>
        <h3>
          <Who {...{ review, seat }} /> {seat === 1 && <small>{you}</small>}
        </h3>
        {ratings.length > 0 && <span class="pill">{text.rated(String(+meanRating.toFixed(1)), TOP_RATING)}</span>}
      </header>
      <RoleBadges roles={member.roles} />
      {work.share !== null && (
        <p class="review-share" style={{ '--share': inPercent(work.share) }}>
          {text.share} <b>{inPercent(work.share)}</b>
        </p>
      )}
      {done.every(({ count }) => count === 0) && <p class="aside-note">{text.noWork}</p>}
      <ul class="review-counts">
        {[...done, ...said]
          .filter(({ count }) => count > 0)
          .map(({ name, art, count }) => (
            <li key={name}>
              <Picture of={art} /> <span>{name}</span> <b>{count}</b>
            </li>
          ))}
      </ul>
      {seat > 1 && <PersonaList persona={member.persona} />}
    </li>
  );
}

function PersonaList({ persona }: { readonly persona: Persona }) {
  const names = useFormationText().persona;
  const { noPersona } = useReflectText().members;
  const given = PERSONA_FIELDS.filter((field) => persona[field]?.trim());
  if (given.length === 0) return <p class="review-persona">{noPersona}</p>;
  return (
    <dl class="review-persona">
      {given.map((field) => (
        <div key={field}>
          <dt>{names[field]}</dt> <dd>{persona[field]}</dd>
        </div>
      ))}
    </dl>
  );
}
