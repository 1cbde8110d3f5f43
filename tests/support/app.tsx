import { act, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useEffect } from 'react';
import { expect } from 'vitest';
import { App } from '../../src/app/App.tsx';
import { Localised } from '../../src/features/language/Localised.tsx';
import { useCollection } from '../../src/state/collections/open.ts';
import { useDialog } from '../../src/state/dialog.ts';
import { followLink } from '../../src/state/history.ts';
import { openLanguage } from '../../src/state/language.ts';
import { useMessages } from '../../src/state/messages.ts';
import { DEFAULT_SETUP, replaceQuery, useSetup } from '../../src/state/setup.ts';

function Page() {
  useEffect(() => followLink(), []);
  return <Localised page={App} />;
}

/** Opens the whole page at a link, as a reload would. */
export async function openApp(fragment = '') {
  for (const store of [useCollection, useDialog, useMessages, useSetup])
    store.setState(store.getInitialState(), true);
  history.replaceState(null, '', `#${fragment}`);
  await openLanguage();
  render(<Page />);
  await waitFor(() => expect(useSetup.getState().run).not.toBe(DEFAULT_SETUP.run), { timeout: 10_000 });
  return userEvent.setup();
}

/** The query box needs a real browser to be typed in. */
export const typeQuery = (query) => act(() => replaceQuery(query));

export const queryText = () => screen.getByRole('textbox', { name: 'Query' }).textContent;

export const rankingRows = () =>
  within(screen.getByRole('list', { name: 'Ranking' })).queryAllByRole('listitem');

/** The ranking as "title score". */
export const ranking = () =>
  rankingRows().map(
    (row) =>
      `${row.querySelector('.hit-title .clip').textContent} ${row.querySelector('.hit-score').textContent}`,
  );
