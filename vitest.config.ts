import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [react()],
  test: {
    testTimeout: 60_000,
    expect: { poll: { timeout: 10_000 } },
    projects: [
      {
        extends: true,
        test: { name: 'logic', include: ['tests/**/*.test.ts'], setupFiles: ['tests/support/seed.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'panels',
          include: ['tests/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: ['tests/support/seed.ts', 'tests/support/dom.ts'],
        },
      },
    ],
  },
});
