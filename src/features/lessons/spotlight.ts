import { useEffect } from 'react';
import { TARGETS, type Target } from '../../content/lessons/targets.ts';

const MARK = 'data-spotlight';
const MARGIN = 12;
/** What stays at the top of the window while the page scrolls. */
const STICKY = '.controls, .model-sliders, .evaluate-toolbar';
/** What matters most in a panel that is too tall for the room. The last match counts. */
const HEART = 'figure.matching, .concept:not(.blank)';
const FOCUSABLE =
  'input:checked, input:not([type=radio]), button:enabled, select, [contenteditable], [tabindex="0"]';

/** Scrolls an element into the room between the sticky controls and the card, its top first. */
function reveal(element: Element) {
  const sticky = [...document.querySelectorAll(STICKY)].filter(
    (each) => getComputedStyle(each).position === 'sticky' && each.clientHeight > 0,
  );
  const isBelow = (each: Element) =>
    each.compareDocumentPosition(element) === Node.DOCUMENT_POSITION_FOLLOWING;
  const ceiling = Math.max(0, ...sticky.filter(isBelow).map((each) => each.clientHeight)) + MARGIN;
  const card = document.querySelector('.lesson-card')!.getBoundingClientRect();
  const floor = (card.top > 0 ? card.top : innerHeight) - MARGIN;
  const heart = element.clientHeight > floor - ceiling && [...element.querySelectorAll(HEART)].at(-1);
  const { top, bottom } = (heart || element).getBoundingClientRect();
  if (top >= 0 && bottom <= floor && sticky.some((each) => each.contains(element))) return;
  // From the top of the page if that shows it, since the query is up there.
  if (bottom + scrollY <= floor + MARGIN) scrollTo(0, 0);
  else if (top < ceiling || bottom > floor) scrollBy(0, Math.min(top - ceiling, bottom - floor));
}

/** Takes the keyboard, and the window, to what is spotlit. */
export function visitSpotlight() {
  const element = document.querySelector<HTMLElement>(`[${MARK}]`);
  if (!element) return;
  const control = element.matches(FOCUSABLE) ? element : element.querySelector<HTMLElement>(FOCUSABLE);
  if (!control) element.tabIndex = -1;
  (control ?? element).focus({ preventScroll: true });
  reveal(element);
}

/** Outlines a target, and keeps it in view while the panels load, until the learner takes over. */
export function useSpotlight(target: Target | undefined, occasion: string) {
  useEffect(() => {
    if (!target) return;
    let element: Element | null = null;
    // The page never scrolls under a slider that is being dragged.
    let isLeading = document.querySelector('main :active') === null;
    const follow = () => void (isLeading && element && reveal(element));

    function find() {
      if (element?.isConnected && element.hasAttribute(MARK)) return;
      element = document.querySelector(TARGETS[target!]);
      element?.setAttribute(MARK, target!);
      follow();
    }

    const [changes, sizes, listening] = [
      new MutationObserver(find),
      new ResizeObserver(follow),
      new AbortController(),
    ];
    changes.observe(document.body, { childList: true, subtree: true });
    sizes.observe(document.body);
    for (const type of ['wheel', 'pointerdown', 'keydown'])
      addEventListener(type, () => (isLeading = false), { signal: listening.signal, capture: true });
    find();
    return () => {
      changes.disconnect();
      sizes.disconnect();
      listening.abort();
      element?.removeAttribute(MARK);
    };
  }, [target, occasion]);
}
