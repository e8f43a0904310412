import type { Flaw } from '../../../env/team/flaws.ts';
import type { Formation } from '../../../env/team/formation.ts';
import type { BuilderView } from '../../../server/study-protocol.ts';

export const STAGES = ['lineUp', 'structure', 'roles', 'personas', 'sharedModel', 'summary'] as const;
export type Stage = (typeof STAGES)[number];

export interface StageProps {
  readonly team: Formation;
  readonly flaws: readonly Flaw[];
  readonly mind: BuilderView['mind'];
  readonly onChange: (change: Partial<Formation>) => void;
}

/** Where each flaw is mended. */
const STAGE_OF: Readonly<Record<Flaw['flaw'], Stage>> = {
  noName: 'lineUp',
  size: 'lineUp',
  unnamed: 'lineUp',
  sameName: 'lineUp',
  badLink: 'structure',
  doubleLink: 'structure',
  ownSuperior: 'structure',
  noRole: 'roles',
  nobodyFor: 'roles',
};

export function flawsAt(stage: Stage, flaws: readonly Flaw[]): Flaw[] {
  return flaws.filter(({ flaw }) => STAGE_OF[flaw] === stage);
}
