import type { Plugin } from 'vite';

/** Vite tells the page of an `import()` that fails, but not in a worker. `spawn.ts` hears this message. */
export const reportFailedImports = (): Plugin => ({
  name: 'report-failed-imports',
  transform: {
    filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: 'import(' },
    handler: (code) => ({
      code: code.replace(
        /\bimport\(["'][^"']+["']\)/g,
        "$&.catch((error) => { postMessage('import-failed'); throw error; })",
      ),
      map: null,
    }),
  },
});
