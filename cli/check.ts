import type { Command } from 'commander';
import { InputError } from '../env/input-error.ts';
import type { Layout } from '../env/layout.ts';
import { layoutWarnings } from '../env/layout-warnings.ts';
import { parseLayout } from '../env/parse-layout.ts';
import { BUNDLED_STUDIES, findStudy, readStudy } from '../experiments/design/load-study.ts';
import { BUNDLED_LAYOUTS, loadLayout } from '../experiments/layouts.ts';
import { isTeamText } from '../experiments/teams/team-file.ts';
import { checkStudy } from './check-study.ts';
import { checkTeam } from './check-team.ts';

/** No row of a layout has a colon, and its comments begin with slashes. */
const YAML_KEY = /^[ \t\uFEFF{"']*\w+["']?[ \t]*:/m;
const YAML_FILE = /\.ya?ml$/i;

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('validate a study, a team or a layout')
    .argument('<file>', "a study, team or layout file, a study's folder, or a bundled name")
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      '\nExample:\n  mtom check my-study/study.yaml\n  mtom check my-kitchen.txt\n  mtom check my-team.yaml',
    )
    .action((file: string, { json = false }: { json?: boolean }) => {
      if (BUNDLED_LAYOUTS.some((name) => name === file.trim().toLowerCase()))
        return checkLayout(file, loadLayout(file).layout, json);
      const path = findStudy(file);
      if (path === undefined && !YAML_FILE.test(file)) {
        const names = [...BUNDLED_LAYOUTS, ...BUNDLED_STUDIES].join(', ');
        throw new InputError(`there is no such layout or study. Give the path of a file, or one of: ${names}.`, {
          file,
        });
      }
      const read = readStudy(file);
      if (isTeamText(read.text)) return checkTeam(read, json);
      if (YAML_FILE.test(path ?? '') || YAML_KEY.test(read.text)) return checkStudy(read, json);
      // Standard input cannot be read twice.
      checkLayout(file, file === '-' ? parseLayout(read.text, read.file) : loadLayout(file).layout, json);
    });
}

function checkLayout(file: string, layout: Layout, isJson: boolean): void {
  const { width, height, rows } = layout;
  const seats = layout.starts.length;
  const warnings = layoutWarnings(layout);
  const lines = [
    `${file}: a valid layout of ${width} by ${height} tiles, for up to ${seats} ${seats > 1 ? 'chefs' : 'chef'}.`,
    ...warnings.map((warning) => `warning: ${warning}.`),
  ];
  console.log(isJson ? JSON.stringify({ kind: 'layout', width, height, seats, rows, warnings }) : lines.join('\n'));
}
