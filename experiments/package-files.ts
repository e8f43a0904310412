import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// This file is one folder below the package in the source, and two below it in the build.
const SOURCE_ROOT = new URL('../', import.meta.url);
const ROOT = existsSync(new URL('package.json', SOURCE_ROOT)) ? SOURCE_ROOT : new URL('../', SOURCE_ROOT);

/** The absolute path of a file that ships with the package, wherever it is installed. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(path, ROOT));
}

export const PACKAGE_VERSION = (JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string })
  .version;
