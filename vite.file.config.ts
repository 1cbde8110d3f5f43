import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { woff2Only } from './build/fonts.ts';
import { finishSingleFile } from './build/single-file.ts';

// The whole site as dist/site/softbool.html.
export default defineConfig({
  mode: 'file',
  plugins: [react(), woff2Only(), viteSingleFile(), finishSingleFile()],
  // A page on file:// may start a worker only from a Blob, and not as a module.
  resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
  worker: { format: 'iife' },
  build: { outDir: 'dist/site', emptyOutDir: false, modulePreload: false, reportCompressedSize: false },
});
