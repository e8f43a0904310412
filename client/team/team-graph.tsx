import type { ComponentChild, ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Seat } from '../../env/actions.ts';
import type { Point } from '../../env/layout.ts';
import type { Link } from '../../env/team/formation.ts';
import { type FormationText, useFormationText } from '../text/formation-text.ts';
import { GRAPH, type Graphed, placesOf } from './graph-places.ts';
import { routesOf } from './graph-routes.ts';
import { MemberPortrait } from './member-portrait.tsx';
import './team-graph.css';

/** What went from one member to another. Give at most one for each direction of a link. */
export interface Flow {
  readonly from: Seat;
  readonly to: Seat;
  readonly weight: number;
  /** Written on the arrow, in place of the weight. */
  readonly label?: ComponentChild;
}

interface TeamGraphProps {
  readonly team: Graphed;
  /** Arrows beside the links, thicker with their weight. Screen readers skip them, so list the figures as well. */
  readonly flows?: readonly Flow[];
  /** For an editor: what to put in place of a chef and of a link's tag, given what would stand there. */
  readonly chef?: (seat: Seat, face: ComponentChild) => ComponentChild;
  readonly tag?: (link: Link, word: string) => ComponentChild;
  /** SVG elements in the graph's units, drawn over the lines. */
  readonly children?: ComponentChildren;
}

const FLOW_ASIDE = 14;

export function linkInWords({ kind, from, to }: Link, { members }: Graphed, text: FormationText): string {
  return text.links[kind].said(members[from - 1]?.name ?? '', members[to - 1]?.name ?? '');
}

const at = ({ x, y }: Point) => ({ left: `${(100 * x) / GRAPH.width}%`, top: `${(100 * y) / GRAPH.height}%` });

/** A team's chefs and links, with superiors above. It fills the width that it is given. */
export function TeamGraph({ team, flows, chef, tag, children }: TeamGraphProps) {
  const text = useFormationText();
  const { members, links } = team;
  const places = useMemo(() => placesOf(team), [members.length, links]);
  const routes = useMemo(() => routesOf(links, places), [places]);
  const flowing = flows?.filter(({ weight }) => weight > 0) ?? [];
  const heaviest = Math.max(...flowing.map(({ weight }) => weight));
  const flowRoutes = routesOf(flowing, places, FLOW_ASIDE);
  return (
    <figure class={flows ? 'team-graph with-flows' : 'team-graph'} aria-label={text.graph}>
      <svg viewBox={`0 0 ${GRAPH.width} ${GRAPH.height}`} aria-hidden="true">
        {routes.map(({ path, head }, index) => (
          <g key={path} class={`graph-link ${links[index]?.kind}`}>
            <path d={path} />
            {links[index]?.kind === 'superior' && <path class="head" d={head} />}
          </g>
        ))}
        {flowRoutes.map(({ path, head }, index) => (
          <g key={path} class="graph-flow" stroke-width={1.5 + (6 * (flowing[index]?.weight ?? 0)) / heaviest}>
            <path d={path} />
            <path class="head" d={head} />
          </g>
        ))}
        {children}
      </svg>
      {places.map((place, index) => {
        const face = (
          <>
            <MemberPortrait seat={index + 1} />
            <b>{members[index]?.name}</b>
          </>
        );
        return (
          <div key={index} class="graph-chef" style={at(place)}>
            {chef ? chef(index + 1, face) : face}
          </div>
        );
      })}
      {links.map((link, index) => {
        const word = text.links[link.kind].tag;
        const place = routes[index]?.tag;
        const pair = [link.from, link.to].sort().join();
        return (
          <div key={pair} class={`graph-tag ${link.kind}`} style={place && at(place)}>
            {tag?.(link, word) ?? (
              <>
                {!flows && <span aria-hidden="true">{word}</span>}
                <p class="unseen">{linkInWords(link, team, text)}</p>
              </>
            )}
          </div>
        );
      })}
      {flowRoutes.map(({ path, tag: place }, index) => (
        <div key={path} class="graph-tag flow" style={at(place)} aria-hidden="true">
          <span>{flowing[index]?.label ?? flowing[index]?.weight}</span>
        </div>
      ))}
    </figure>
  );
}
