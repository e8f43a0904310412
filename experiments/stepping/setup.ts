import { findProgram } from '../../agent/outside/command.ts';
import { loadBase, loadOutside } from '../../agent/outside/load-outside.ts';
import { hasMind, type PlayerSpec, parsePlayer } from '../../agent/player-spec.ts';
import { InputError } from '../../env/input-error.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import { loadLayout, type NamedLayout } from '../layouts.ts';
import { checked } from '../user-files.ts';
import { type OpenRequest, openSchema } from './requests.ts';

/** What all the kitchens of one `mtom env` share. */
export interface Setup extends Omit<OpenRequest, 'layout' | 'chefs' | 'partner'> {
  readonly layout: NamedLayout;
  readonly chefs: number;
  /** Empty if the client plays every seat. */
  readonly partners: readonly PlayerSpec[];
}

export async function readSetup(request: unknown): Promise<Setup> {
  const { layout: source, partner = [], ...open } = checked(openSchema, request, {});
  const layout =
    typeof source === 'string' ? loadLayout(source) : { name: 'custom', layout: parseLayout(source, 'layout') };
  const starts = layout.layout.starts.length;
  const { chefs = starts } = open;
  if (chefs > starts) throw new InputError(`chefs: the layout has starts for ${starts}, not ${chefs}. Add starts.`);
  if (partner.length > 0 && open.seat.some((seat) => seat > chefs)) {
    throw new InputError(`seat: there is no seat ${Math.max(...open.seat)} in this game. Give one from 1 to ${chefs}.`);
  }
  const partners: PlayerSpec[] = [];
  for (const name of partner) partners.push(await loadPartner(name));
  return { ...open, layout, chefs, partners };
}

/** Done for each one now, so that a mistake does not wait for the game that happens to pick it. */
async function loadPartner(name: string): Promise<PlayerSpec> {
  const spec = parsePlayer(name);
  if (spec.name === 'exec') findProgram(spec.command, spec.folder);
  await loadOutside([spec]);
  if (hasMind(spec) && spec.mind && (await loadBase(spec.mind)) === 'llm') {
    throw new InputError(`${name} needs a language model, and environments call none. Use the built-in mind.`);
  }
  return spec;
}
