import { act, screen, waitFor } from '@testing-library/react';
import { t } from 'i18next';
import { afterEach, expect, test, vi } from 'vitest';
import { notice } from '../../src/engine/problems.ts';
import { closeImport, importFiles } from '../../src/state/collections/import.ts';
import { useCollection } from '../../src/state/collections/open.ts';
import { chooseLanguage } from '../../src/state/language.ts';
import { chooseCollection, currentParams, goTo } from '../../src/state/navigate.ts';
import { plain, say } from '../../src/ui/format.ts';
import { openApp } from '../support/app.tsx';

const browserSpeaks = (...tags) => vi.spyOn(navigator, 'languages', 'get').mockReturnValue(tags);
const showsIn = (lang) => waitFor(() => expect(document.documentElement.lang).toBe(lang));

afterEach(() => vi.restoreAllMocks());

// The tests that choose a language come last, since the choice is remembered.
test.each([
  ['', ['de', 'ca-ES', 'ru'], 'ca'],
  ['', ['de'], 'en'],
  ['lang=RU', ['ca'], 'ru'],
  ['lang=xx', ['ca'], 'ca'],
])('the link “%s” in a browser that asks for %j opens in %s', async (link, tags, lang) => {
  browserSpeaks(...tags);
  await openApp(link);
  await showsIn(lang);
});

test('Russian has its plurals, and its numbers in sentences and notices', async () => {
  await openApp('lang=ru');
  expect([1, 2, 5, 21, 12345].map((count) => t('common.documents', { count }))).toEqual([
    '1 документ',
    '2 документа',
    '5 документов',
    '21 документ',
    '12\u00a0345 документов',
  ]);
  expect(say(notice('weightOutOfRange', { term: 'a.b', id: '1.2', value: 1.00001 }))).toContain(
    '«a.b» в документе «1.2» равен 1,00001',
  );
  const reason = notice('topicUnreadable', { id: '7', reason: notice('unclosedBracket') });
  expect(say(notice('noTopicLeft', { reason }))).toMatch(/^Ни одну тему.*«7».*Эта скобка не закрыта\.$/);
  expect(plain(1234.5678)).toBe('1234,5678');
});

test('a matrix’s cell that is out of range is named with a decimal comma', async () => {
  await openApp('lang=ru');
  await act(() => importFiles([{ name: 'm.csv', file: new Blob(['doc,owl,fox\nd1,0.5,1.25\n']) }]));
  expect(await screen.findByText(/в ячейке термина «fox»/)).toHaveTextContent('стоит 1,25.');
  act(closeImport);
});

test('a decimal comma is shown and typed, while the link keeps the point', async () => {
  const user = await openApp('lang=ca&q=owl^0.5+OR+hawk&p=2.5');
  const field = await screen.findByRole('textbox', { name: 'Valor: p' });
  expect(field).toHaveValue('2,5');
  await user.clear(field);
  await user.type(field, '1,5');
  expect(currentParams()).toMatchObject({ p: '1.5', q: 'owl^0.5 OR hawk' });
});

test('a link that changes only the language lets a collection go on opening', async () => {
  await openApp('lang=en');
  await act(() =>
    Promise.all([chooseCollection({ collection: 'corners' }), goTo({ ...currentParams(), lang: 'ru' })]),
  );
  await showsIn('ru');
  expect(currentParams()).toMatchObject({ collection: 'corners', lang: 'ru' });
});

test('a language chosen while a collection opens stays, and is remembered over the browser’s', async () => {
  browserSpeaks('ru');
  await openApp('lang=en');
  await act(async () => {
    const opening = chooseCollection({ collection: 'corners' });
    chooseLanguage('ca');
    await opening;
  });
  expect(useCollection.getState().open.sample).toBe('corners');
  expect(currentParams().lang).toBe('ca');

  for (const lang of ['en', undefined]) {
    await act(() => goTo({ collection: 'corners', ...(lang && { lang }) }));
    await showsIn(lang ?? 'ca');
  }
});
