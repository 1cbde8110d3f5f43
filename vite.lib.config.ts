import { defineConfig } from 'vite';
import { KEEP_CONSTANTS } from './build/constants.ts';

// A server build leaves the package's dependencies as imports, for Node or the user's bundler to resolve.
export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'src/engine/index.ts',
    outDir: 'dist/lib',
    target: 'es2023',
    rolldownOptions: KEEP_CONSTANTS,
  },
});
