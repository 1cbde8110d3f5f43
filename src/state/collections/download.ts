import { LIMITS, tooLarge } from '../../engine/formats/limits.ts';
import { SoftboolError } from '../../engine/problems.ts';
import type { NamedFile } from '../../worker/service.ts';
import { Failure } from '../messages.ts';

/** An http or https address, which may be relative to the page. */
export function addressOf(text: string) {
  const url = URL.canParse(text.trim(), location.href) ? new URL(text.trim(), location.href) : undefined;
  if (!url?.protocol.startsWith('http'))
    throw new Failure({ key: 'collections.badAddress', values: { address: text } });
  return url;
}

export const isThisSite = (url: URL) => url.origin === location.origin;

function fileNameOf({ pathname, host }: URL) {
  const name = pathname.split('/').findLast(Boolean) ?? host;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** Fetches a file, telling its host nothing of the page, and stops at the size limit. */
export async function download(
  url: URL,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<NamedFile> {
  const name = fileNameOf(url);
  try {
    const mode = isThisSite(url) ? 'same-origin' : 'cors';
    const response = await fetch(url, { signal, mode, referrerPolicy: 'no-referrer' });
    if (!response.ok || !response.body) {
      throw new Failure({
        key: 'collections.httpError',
        values: { address: url.href, status: response.status },
      });
    }
    const expected = Number(response.headers.get('content-length'));
    const reader = response.body.getReader();
    const chunks = [];
    let received = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      received += read.value.length;
      if (Math.max(expected, received) > LIMITS.bytes) {
        void reader.cancel();
        throw tooLarge(name);
      }
      chunks.push(read.value);
      if (expected > 0) onProgress(Math.min(1, received / expected));
    }
    return { name, file: new Blob(chunks) };
  } catch (error) {
    if (error instanceof Failure || error instanceof SoftboolError) throw error;
    throw new Failure({ key: 'collections.unreachable', values: { address: url.href } });
  }
}
