import { statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { readUserFile } from '../experiments/user-files.ts';

const MAX_ENV_BYTES = 64 * 1024;

/** Adds a settings file to the environment, if there is one. What the environment already has wins. */
export function loadEnvFile(path: string): void {
  // Python users often have a folder called .env.
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  // Node's parser is thrown by indentation, by spaces round `=`, and by lines that set nothing.
  const lines = readUserFile(path, MAX_ENV_BYTES)
    .split(/\r\n|\r|\n/)
    .flatMap((line) => {
      const [, name, value] = /^\s*(?:export\s+)?(\w+)\s*=\s*(.*?)\s*$/.exec(line) ?? [];
      return name && value ? `${name}=${value}\n` : [];
    });
  for (const [name, value] of Object.entries(parseEnv(lines.join('')))) {
    process.env[/^(openai|mtom)_/i.test(name) ? name.toUpperCase() : name] ??= value;
  }
}
