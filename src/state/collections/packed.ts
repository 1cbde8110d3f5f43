import { Failure } from '../messages.ts';

/** Characters of packed collection that we put in a link. Longer links get cut by mail and chat programs. */
const PACKED_LIMIT = 8_000;
/** We read longer ones, but within bounds: gzip can swell a thousandfold. */
const READ_LIMIT = 100_000;

const through = (file: Blob, stream: GenericTransformStream) =>
  new Response(file.stream().pipeThrough(stream));

/** A Softbool file as gzip in base64url; nothing if that is too long for a link. */
export async function pack(file: Blob) {
  const bytes = new Uint8Array(await through(file, new CompressionStream('gzip')).arrayBuffer());
  if ((bytes.length * 4) / 3 > PACKED_LIMIT) return undefined;
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

export async function unpack(data: string) {
  if (data.length > READ_LIMIT)
    throw new Failure({ key: 'collections.linkTooLong', values: { limit: READ_LIMIT } });
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    return await through(new Blob([bytes]), new DecompressionStream('gzip')).blob();
  } catch {
    throw new Failure({ key: 'collections.linkDamaged' });
  }
}
