import { act, renderHook } from '@testing-library/react';
import { beforeAll, expect, test, vi } from 'vitest';
import '../../src/app/i18n.ts';
import { chooseLanguage, openLanguage } from '../../src/state/language.ts';
import { useSetup } from '../../src/state/setup.ts';
import { record, useWork } from '../../src/state/typed-answers.ts';

beforeAll(() => {
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
});

test('the language changes although the choice cannot be stored', async () => {
  await openLanguage();
  chooseLanguage('ca');
  expect(useSetup.getState().lang).toBe('ca');
});

test('an answer that cannot be stored lasts as long as the tab', () => {
  const { result } = renderHook(() => useWork('sheet'));
  act(() => record('sheet', 'typed', { 'flat-1.score': '0.5' }));
  expect(result.current.typed).toEqual({ 'flat-1.score': '0.5' });
});
