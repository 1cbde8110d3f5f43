import type { KeyboardEvent } from 'react';

/** Takes the other rows out of the Tab order for the length of one press. */
function leave(row: Element) {
  const others = [...row.parentElement!.querySelectorAll('button:not([tabindex])')].filter(
    (button) => !row.contains(button),
  );
  for (const button of others) button.setAttribute('tabindex', '-1');
  setTimeout(() => others.forEach((button) => button.removeAttribute('tabindex')));
}

/** Keys for a list of any length: the up and down arrows walk its rows, and Tab leaves it. Gives the button reached. */
export function walkRows(event: KeyboardEvent) {
  const row = (event.target as Element).closest('li, tr');
  if (row && event.key === 'Tab') leave(row);
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  const button = next?.querySelector('button');
  if (!button) return undefined;
  event.preventDefault();
  button.focus();
  return button;
}

/** The same, where the choice follows the focus. */
export const chooseRows = (event: KeyboardEvent) => walkRows(event)?.click();
