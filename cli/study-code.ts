import { loadBase, loadOutside } from '../agent/outside/load-outside.ts';
import type { LoadedStudy } from '../experiments/design/load-study.ts';
import { type OwnSpec, ownSpecOf, withCodeHashes, withHash } from '../experiments/design/own-code.ts';
import { ownCodeIn } from '../experiments/design/plan.ts';
import type { Study } from '../experiments/design/study.ts';
import { withMind } from '../experiments/flow/study-minds.ts';

export interface StudyCode {
  /** With `--mind` written in, and the hashes that follow from that. */
  readonly study: Study;
  /** By name: all the code that a server of this study may run. */
  readonly own: ReadonlyMap<string, OwnSpec>;
  /** The mind modules that ask for a model as their base. */
  readonly modelMinds: readonly string[];
}

/** Loads the modules that the study file and `--mind` name. The flag's path starts at the working folder. */
export async function loadStudyCode(written: LoadedStudy, mind: string | undefined): Promise<StudyCode> {
  const study = mind ? withMind(written.study, mind) : written.study;
  const folderOf = (name: string): string => (name === mind ? process.cwd() : written.folder);
  const { players, minds } = ownCodeIn(study);
  const own = new Map<string, OwnSpec>();
  const modelMinds: string[] = [];
  for (const name of [...players, ...minds]) {
    const spec = ownSpecOf(name, folderOf(name));
    if (!spec) continue;
    own.set(name, withHash(spec, study.code?.[name]));
    if (players.includes(name)) await loadOutside([spec]);
    if (minds.includes(name) && spec.name === 'module' && (await loadBase(spec)) === 'llm') modelMinds.push(name);
  }
  return { study: mind && own.has(mind) ? withCodeHashes(study, folderOf) : study, own, modelMinds };
}
