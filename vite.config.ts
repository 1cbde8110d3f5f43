import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { KEEP_CONSTANTS } from './build/constants.ts';
import { woff2Only } from './build/fonts.ts';
import { ownLocalesOnly } from './build/locales.ts';
import { notices } from './build/notices.ts';
import { sitePolicy } from './build/policy.ts';
import { trimInter } from './build/trim-inter.ts';
import { reportFailedImports } from './build/worker-imports.ts';

const { collect, write } = notices();

export default defineConfig({
  // Relative paths, so that the site works under any sub-path.
  base: './',
  plugins: [react(), ownLocalesOnly(), woff2Only(), trimInter(), sitePolicy(), collect(), write()],
  worker: {
    format: 'es',
    plugins: () => [reportFailedImports(), collect()],
    rolldownOptions: KEEP_CONSTANTS,
  },
  // The scan for dependencies does not follow workers, and finding one late reloads the page.
  optimizeDeps: { entries: ['index.html', 'src/worker/main.ts'] },
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 1500 },
});
