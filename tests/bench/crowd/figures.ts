export const MAX_P99_MS = 25;
/** The rest may be counting down or between games. Any fewer, and the load was not the one that was asked for. */
const MIN_PLAYING = 0.9;

const percent = (share) => `${(100 * share).toFixed(0)}%`;

export function holds({ count, playing, p99, failures }) {
  return p99 < MAX_P99_MS && playing >= MIN_PLAYING * count && failures.length === 0;
}

export const COLUMNS = {
  Ticking: ({ playing }) => playing.toFixed(0),
  Ended: ({ ended }) => ended,
  'Keys/s each': ({ keys, seconds, count }) => (keys / seconds / count).toFixed(1),
  'p50 ms': ({ p50 }) => p50.toFixed(1),
  'p99 ms': ({ p99 }) => p99.toFixed(1),
  'Max ms': ({ max }) => max.toFixed(1),
  'Loop busy': ({ busy }) => percent(busy),
  'Server CPU': ({ cores }) => percent(cores),
  'CPU µs/tick': ({ cores, seconds, ticks }) => ((1e6 * cores * seconds) / ticks).toFixed(0),
  'Client CPU': ({ clientCores }) => percent(clientCores),
  Holds: (figures) => (holds(figures) ? 'yes' : 'no'),
};

/** Prints the heading, and gives the function that prints a row, since rows come a minute apart. */
export function startTable(columns) {
  const widths = Object.keys(columns).map((name) => Math.max(name.length, 6));
  const print = (cells) => console.log(cells.map((cell, index) => String(cell).padStart(widths[index])).join('  '));
  print(Object.keys(columns));
  return (figures) => {
    print(Object.values(columns).map((cell) => cell(figures)));
    const { failures = [] } = figures;
    if (failures.length > 0) console.log(`  ${failures.length} failures. The first: ${failures[0]}`);
  };
}
