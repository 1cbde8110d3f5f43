import type { Document } from '../engine/collection.ts';
import { fileOf } from './collections/file-of.ts';
import { pack } from './collections/packed.ts';
import { dismiss, tell, type Message } from './messages.ts';
import { goTo, lastingParams } from './navigate.ts';
import type { Params } from './params.ts';

/** Explores a few documents as a link that carries them, so nothing saved is touched and Back returns. */
export async function openDocuments(name: string, documents: Document[], params: Params, message: Message) {
  const data = (await pack(fileOf({ name, documents })))!;
  if (!(await goTo({ ...lastingParams(), view: 'explore', ...params, data }, { consent: true }))) return;
  scrollTo(0, 0);
  tell(message);
  addEventListener('hashchange', () => dismiss(message), { once: true });
}
