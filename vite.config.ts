import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative paths, so that the site works under any sub-path.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  // The scan for dependencies does not follow workers, and finding one late reloads the page.
  optimizeDeps: { entries: ['index.html', 'src/worker/main.ts'] },
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 1500 },
});
