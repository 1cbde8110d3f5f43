import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import 'fake-indexeddb/auto';
import { Blob, File } from 'node:buffer';
import { afterEach, vi } from 'vitest';

// Panels are tested against the real engine, in this thread.
vi.mock('../../src/worker/spawn.ts', async () => {
  const { createService } = await import('../../src/worker/service.ts');
  return { spawn: vi.fn(() => ({ service: createService(), stop() {} })) };
});

// Node's own Blob survives the structured clone that the store makes.
Object.assign(globalThis, { Blob, File });

// There is no layout here, so everything is the size of a small window.
for (const side of ['clientWidth', 'clientHeight'])
  Object.defineProperty(HTMLElement.prototype, side, { value: 600 });
Element.prototype.animate = () => ({ cancel() {} });
// KaTeX asks for standards mode.
Object.defineProperty(document, 'compatMode', { value: 'CSS1Compat' });

configure({ asyncUtilTimeout: 10_000 });
afterEach(cleanup);
