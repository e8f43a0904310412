// @ts-check
// Compiles the Node code and bundles the browser code into dist/.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

rmSync('dist', { recursive: true, force: true });
// The second project writes only the API's types.
for (const project of ['.', 'api']) {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', project], { stdio: 'inherit' });
}
chmodSync('dist/cli/main.js', 0o755);
const { editorSchemaText } = await import('../dist/experiments/design/editor-schema.js');
writeFileSync('dist/study.schema.json', editorSchemaText());
await build({ logLevel: 'warn' });
// Written last, so that set-up.mjs never takes half a build for a whole one.
writeFileSync('dist/.built', '');
