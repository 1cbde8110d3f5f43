import { defineConfig } from 'vite';

// A server build leaves the package's dependencies as imports, for Node or the user's bundler to resolve.
export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'src/engine/index.ts',
    outDir: 'dist/lib',
    target: 'es2023',
    // Vite would turn each constant of a module into a `var`, which a hot loop has to read anew every time.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
