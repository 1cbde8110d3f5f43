/** Parts of the page that a screen reader names when they take the focus. */
const NAMED = 'section, main, [role=dialog], [role=tabpanel], [role=group], :is(ol, ul, table)[aria-label]';
/** A dialog or a menu that closes has this long to hand the focus back by itself. */
const GRACE_MS = 100;
const CLEARANCE = 8;

/** Focuses a part of the page that is no control. Tab goes on from its start. */
export function focusPart(part: HTMLElement | null) {
  if (part && !part.hasAttribute('tabindex')) {
    part.tabIndex = -1;
    part.addEventListener('blur', () => part.removeAttribute('tabindex'), { once: true });
  }
  part?.focus({ preventScroll: true });
}

/** The browser takes a control under a sticky bar or column to be in view. */
function uncover(control: Element) {
  if (!control.matches('.view :focus-visible') || control.matches(NAMED)) return;
  if (control.closest('.scroll-x')) control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const bars = [...document.querySelectorAll('.controls, .controls .model-sliders')];
  const edge = Math.max(0, ...bars.map((bar) => bar.getBoundingClientRect().bottom));
  const { top } = control.getBoundingClientRect();
  if (top < edge) scrollBy(0, top - edge - CLEARANCE);
}

/** Keeps the focus in view, and hands it to the nearest named part when its control is removed or disabled. */
export function keepFocus() {
  let control: Element | undefined;
  let around: HTMLElement[] = [];
  let timer: number | undefined;
  const isGone = () => control !== undefined && (!control.isConnected || control.matches(':disabled'));

  function onFocus(event: Event) {
    const target = (control = event.target as Element);
    around = event.composedPath().filter((each) => each instanceof HTMLElement);
    requestAnimationFrame(() => uncover(target));
  }

  function rescue() {
    timer = undefined;
    const isLost = document.activeElement === document.body || document.activeElement === control;
    if (!isGone() || !isLost || !document.hasFocus()) return;
    focusPart(
      around.find((each) => each.isConnected && each.matches(NAMED)) ?? document.querySelector('main'),
    );
  }

  // A press elsewhere gives the focus up on purpose.
  function onPress({ target }: Event) {
    if (!control?.contains(target as Node)) control = undefined;
  }

  // Not every browser sends an event when the focused element is removed.
  const observer = new MutationObserver(() => {
    if (isGone()) timer ??= window.setTimeout(rescue, GRACE_MS);
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  document.addEventListener('focusin', onFocus, true);
  document.addEventListener('pointerdown', onPress, true);
}
