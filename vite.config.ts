import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('client', import.meta.url)),
  build: {
    outDir: '../dist/public',
    emptyOutDir: true,
    // In kB. Phaser is one piece of about 1,500, which is fetched apart from the page.
    chunkSizeWarningLimit: 1700,
  },
});
