/** How long a timer or socket that a user's module left open may keep a finished command from exiting. */
const LINGER_MS = 500;

/**
 * For a command that runs users' modules. From now on all that they write to standard output, in any thread, goes to
 * standard error. Returns the function that prints the command's result.
 */
export function reserveOutput(): (result: string) => void {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (...args: unknown[]): boolean => {
    Reflect.apply(process.stderr.write, process.stderr, args);
    // A thread's output is piped here, and would wait for ever for the wrong stream to drain.
    return true;
  };
  return (result) => {
    write(`${result}\n`, () => setTimeout(() => process.stderr.write('', () => process.exit()), LINGER_MS).unref());
  };
}
