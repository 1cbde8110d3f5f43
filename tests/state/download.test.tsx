import { expect, test, vi } from 'vitest';
import { download } from '../../src/state/collections/download.ts';

test.each(['Мои совы.csv', '100%.csv'])(
  'a file at the address %s is named as people read it',
  async (name) => {
    vi.stubGlobal('fetch', async () => new Response('owl'));
    const fetched = await download(
      new URL(name, location.href),
      new AbortController().signal,
      () => undefined,
    );
    expect(fetched.name).toBe(name);
  },
);
