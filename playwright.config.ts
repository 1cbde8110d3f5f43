import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (names: string[]) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

const port = Number(process.env.PORT ?? 4173);
// Under a sub-path, as most hosts would serve it.
const baseURL = `http://127.0.0.1:${port}/courses/softbool/`;

export default defineConfig({
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  use: {
    baseURL,
    viewport: { width: 1366, height: 768 },
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath(['chromium', 'chromium-browser', 'google-chrome']),
    },
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort --base /courses/softbool/`,
    url: baseURL,
    // Killed outright, the server leaves its lock behind, and the next run cannot start.
    gracefulShutdown: { signal: 'SIGTERM', timeout: 5000 },
  },
  projects: [
    { name: 'browser', testDir: 'tests/browser', testMatch: '*.spec.ts' },
    { name: 'bench', testDir: 'tests/bench', testMatch: '*.bench.ts', timeout: 180_000 },
  ],
});
