import type { StudyData } from '../analysis/study-data.ts';
import { PACKAGE_VERSION } from '../package-files.ts';
import { pathOfTable, type Table } from './columns.ts';
import { titleOf } from './description.ts';
import type { ExportSummary } from './export-job.ts';
import { WITHHELD } from './log-prose.ts';
import { escaped, markdownDocument, markdownTable } from './markdown.ts';
import { dateOf } from './tables/keys.ts';

const list = (items: readonly (string | false)[]): string =>
  items
    .filter(Boolean)
    .map((item) => `- ${item}`)
    .join('\n');

export function readmeOf(data: StudyData, summary: ExportSummary, tables: readonly Table[]): string {
  const { label, people, leftOut, rows, logs, running, damagedLogs, redactions, freeText, spreadsheet } = summary;
  return markdownDocument([
    `# ${escaped(titleOf(data, summary))}`,
    label &&
      `**${label}.** Participants: ${people.live} live and ${people.test} test, of whom ${people.simulated} are simulated. The columns \`pool\` and \`origin\` tell them apart.`,
    `A Psych-DS dataset of the study \`${data.name}\`, in which people cook with an AI teammate in real time. mtom-kitchen ${PACKAGE_VERSION} exported it on ${dateOf(Date.now())}. [codebook.md](codebook.md) explains every column and question.`,
    '## Files',
    markdownTable([
      ['File', 'Rows', 'One row for each'],
      ...tables.map((table) => [`\`${pathOfTable(data.name, table)}\``, rows[table.name] ?? 0, table.row]),
    ]),
    'Tables join on `participant` and `game`. They hold everyone who consented and every attempt at a game. For the analysed team games, keep the rows where `analysed` and `usable` are TRUE and `gameKind` is `team`.',
    spreadsheet
      ? "The CSVs are made for spreadsheets: UTF-8 with a byte order mark, and an apostrophe (') before any text that could be taken for a formula and any id that could be taken for a number."
      : 'The CSVs are UTF-8, and hold text exactly as it was written. A spreadsheet may take such text for a formula, so import them there as text.',
    list([
      `\`logs/\` holds ${logs} game logs, named by \`game\`. \`mtom replay logs/GAME.jsonl\` plays one again and verifies it.`,
      '`materials/` holds each version of the study as a file that `mtom serve` can run, with its prompts and layouts. A teammate that is the researcher’s own code is not included: `own-code.json` names its files and their hashes.',
      '`analysis/models.R` fits the mixed model of each outcome. Run it with `Rscript analysis/models.R`. It needs lme4 and lmerTest, and uses emmeans if that is installed.',
    ]),
    '## Study versions',
    'A hash is that of the study as it ran, before its secrets were removed.',
    markdownTable([
      ['Version', 'First served', 'SHA-256'],
      ...data.versions.map(({ version, createdAt, hash }) => [version, dateOf(createdAt), `\`${hash}\``]),
    ]),
    '## Left out',
    list([
      "Platform ids, link parameters, invited people's names, clock times, devices, pay and the experimenter's notes.",
      'Completion codes, return addresses and credentials, whose places are marked `REPLACE-REMOVED`.',
      !freeText && "Free-text answers and raters' comments.",
      !freeText && 'annotations' in rows && "Interviewers' notes.",
      !freeText &&
        'directions' in rows &&
        `The text of directions, and whatever in a log might repeat it, marked \`${WITHHELD}\`.`,
      !freeText &&
        'formations' in rows &&
        `What people typed for and to their teams, and whatever an agent said or thought that might repeat it, marked \`${WITHHELD}\`. Members go by their seats.`,
      `People who did not consent (${leftOut.withoutConsent}) or were erased (${leftOut.erased}), and previews.`,
      leftOut.test > 0 && `Test participants (${leftOut.test}).`,
      redactions.length > 0 &&
        `Ids and names that were typed into answers or comments (${redactions.length} places), marked \`[redacted]\`.`,
      running > 0 &&
        `The ends of games that were still running (${running}). Their \`ending\` is \`running\`, or \`suspended\` if their person had gone.`,
      ...damagedLogs.map(({ game, problem }) => `The log of game \`${game}\`: ${escaped(problem)}`),
    ]),
  ]);
}
