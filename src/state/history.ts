import { useCellDraft, useSaving } from './collections/edits.ts';
import { closeDialog, useDialog } from './dialog.ts';
import { readSetup, writeSetup } from './link.ts';
import { goTo } from './navigate.ts';
import { changedNames, formatParams, parseParams, type Params } from './params.ts';
import { setSetup, useSetup, type Setup } from './setup.ts';

/** Safari throws after 100 history writes in 30 seconds. */
const WRITE_INTERVAL = 350;
/** Changes to the same control that follow this closely make one step back. */
const GESTURE_PAUSE = 1200;

/** The address of the page in some state. */
export const addressOfSetup = (setup: Setup) => `#${formatParams(writeSetup(setup))}`;

/** A frame shares its history with the page round it, where Back should go to the slide before. */
const isGuest = () => window.self !== window.top || useSetup.getState().slides.embed !== undefined;

/** Saves what is being typed, as leaving its field does, and closes a dialog about the page. An import keeps its files. */
function leavePage() {
  if (useSaving.getState() > 0 || useCellDraft.getState())
    (document.activeElement as HTMLElement | null)?.blur();
  if (useDialog.getState().dialog !== 'import') closeDialog();
}

/** Keeps the address and the setup in step, both ways. Returns a function that ends this. */
export function followLink() {
  let written: Params = {};
  let gesture = { names: [] as string[], at: -Infinity };
  let pause: ReturnType<typeof setTimeout> | undefined;
  let following = 0;

  function write() {
    pause = undefined;
    const params = writeSetup(useSetup.getState());
    const names = changedNames(written, params);
    if (following > 0 || names.length === 0) return;
    const continues =
      Date.now() - gesture.at < GESTURE_PAUSE && names.every((name) => gesture.names.includes(name));
    history[continues || isGuest() ? 'replaceState' : 'pushState'](null, '', `#${formatParams(params)}`);
    [written, gesture] = [params, { names, at: Date.now() }];
    pause = setTimeout(write, WRITE_INTERVAL);
  }

  async function follow() {
    following++;
    const params = parseParams(location.hash);
    // The page takes its shape at once, so that an embed shows no header while its collection opens.
    const { slides } = readSetup(params).setup;
    if (JSON.stringify(slides) !== JSON.stringify(useSetup.getState().slides)) setSetup({ slides });
    const arrived = await goTo(params);
    if (--following > 0) return;
    [written, gesture] = [writeSetup(useSetup.getState()), { names: [], at: -Infinity }];
    // The entry that was not reached stays, since its marks are kept nowhere else.
    if (!arrived) history[isGuest() ? 'replaceState' : 'pushState'](null, '', `#${formatParams(written)}`);
  }

  function onHashChange() {
    const names = changedNames(written, parseParams(location.hash));
    if (names.some((name) => name !== 'lang')) leavePage();
    if (following > 0 || names.length > 0) void follow();
  }

  addEventListener('hashchange', onHashChange);
  const unsubscribe = useSetup.subscribe(() => (pause ??= setTimeout(write)));
  void follow();
  return () => {
    removeEventListener('hashchange', onHashChange);
    unsubscribe();
    clearTimeout(pause);
  };
}
