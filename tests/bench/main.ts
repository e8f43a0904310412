// Usage: npm run bench [-- NAME... --FLAG VALUE...]. With no names it runs `speed`. See docs/benchmarks.md.
import { mkdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';

const BENCHMARKS = [
  ...['speed', 'strength', 'tom', 'stalls', 'concurrent', 'teams', 'storage', 'console', 'statistics', 'export'],
  ...['r-script', 'python', 'live', 'live-console', 'live-restart', 'memory', 'crashes', 'catch-up'],
];

function count(text) {
  if (/^[1-9]\d{0,4}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 to 99999.');
}
const counts = (text) => text.split(',').map(count);

const command = new Command('npm run bench --')
  .argument('[names...]', `any of: ${BENCHMARKS.join(', ')}`, ['speed'])
  .option(
    '--games <counts>',
    'live, live-console, live-restart: games at once, such as 500,750; memory: games in all',
    counts,
  )
  .option('--rooms <counts>', 'live: bare rooms at once', counts)
  .option('--team <file>', 'live: a team file, for games of that team on brigade')
  .option('--seconds <count>', 'live, live-console: how long each count is measured', count)
  .option('--people <count>', 'live-console: finished participants in the store', count)
  .option('--kills <count>', 'crashes: how often the server is killed', count)
  .option('--layouts <names...>', 'teams: only these kitchens')
  .option('--parts <names...>', 'teams: only these of specialised, all-round, sizes, sweep, examples')
  .option('--profile <folder>', 'live, memory: where to write CPU profiles and heap snapshots')
  .parse();
const [names] = command.processedArgs;
const unknown = names.find((name) => !BENCHMARKS.includes(name));
if (unknown) command.error(`There is no benchmark "${unknown}". Use any of: ${BENCHMARKS.join(', ')}.`);

const options = command.opts();
if (options.profile) mkdirSync(options.profile, { recursive: true });
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0].model}`);
for (const name of names) {
  console.log(`\n## ${name}\n`);
  await (await import(`./${name}.ts`)).run(options);
}
