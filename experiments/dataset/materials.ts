import { stringify } from 'yaml';
import type { StudyVersion } from '../analysis/study-data.ts';
import { layersOf } from '../design/places.ts';
import type { Study } from '../design/study.ts';
import type { Staging } from './staging.ts';

/**
 * Each version as a study file that can be run again, with its layouts, and its prompts also as plain text. The
 * researcher's own code is named with its hashes, and is theirs to publish.
 */
export async function writeMaterials(staging: Staging, versions: readonly StudyVersion[]): Promise<void> {
  for (const { version, study } of versions) {
    const folder = `materials/version-${version}`;
    const paths = layoutPaths(study);
    const { layouts, code, modelMinds, ...file } = structuredClone(study);
    for (const { layer } of layersOf(file)) {
      if (typeof layer.game?.layout === 'string') layer.game.layout = paths.get(layer.game.layout);
    }
    await staging.write(`${folder}/study.yaml`, stringify(file, { lineWidth: 0 }));
    if (code)
      await staging.write(`${folder}/own-code.json`, `${JSON.stringify({ sha256: code, modelMinds }, null, 2)}\n`);
    for (const [name, rows] of Object.entries(layouts))
      await staging.write(`${folder}/${paths.get(name)}`, `${rows.join('\n')}\n`);
    for (const [name, prompt] of Object.entries(study.model.prompts))
      await staging.write(`${folder}/prompts/${name}.txt`, `${prompt}\n`);
  }
}

/** By layout. Every file system must take them, and some ignore letter case. */
function layoutPaths({ layouts }: Study): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    Object.keys(layouts).map((name) => {
      let file = name.replace(/[^\w-]/g, '_');
      while (taken.has(file.toLowerCase())) file += '_';
      taken.add(file.toLowerCase());
      return [name, `layouts/${file}.txt`];
    }),
  );
}
