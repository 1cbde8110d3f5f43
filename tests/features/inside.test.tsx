import { fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { SECTIONS } from '../../src/state/views/inside.ts';
import { openApp, queryText, typeQuery } from '../support/app.tsx';

// The sample "corners": d1 (0, 0, 1), d2 (1, 0, 0), d3 (0, 1, 0.6), d4 (1, 1, 0), d5 (1, 0.2, 0.3), d6 (0.5, 0.5, 0.9).
// So k1 is in 2, 4, 5, 6; k2 in 3, 4, 5, 6; k3 in 1, 3, 5, 6.
const open = (section, rest) => openApp(`view=index&section=${section}&${rest}`);
const corners = (section, rest) => open(section, `collection=corners&${rest}`);
const eventually = (read) => expect.poll(read, { timeout: 10_000 });
const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
const button = (name) => screen.findByRole('button', { name }, { timeout: 10_000 });
const part = () => textOf(screen.getByRole('tabpanel'));
const items = (name) => within(screen.getByRole('list', { name })).queryAllByRole('listitem').map(textOf);
const table = (name) =>
  [...screen.getByRole('table', { name }).querySelectorAll('tbody tr')].map((row) =>
    [...row.children].map(textOf).join('|'),
  );

describe('text to terms', () => {
  test('a sentence is cut into tokens and counted, and its terms lead to their postings', async () => {
    const user = await open('text', 'q=owl&sentence=The+Owls+hunted;+the+owl+zzz');
    await eventually(() => items('Stages of the analysis').map((text) => parseInt(text))).toEqual([
      6, 2, 5, 4,
    ]);
    expect(items('Tokens')[1]).toContain('2: “Owls” becomes owl');
    expect(items('Tokens')[3]).toContain('4: “the” is a stop word');
    expect(table('Its terms').map((row) => row.split('||')[0])).toEqual([
      'owl|2',
      'hunt|1',
      'zzz|1',
      'the|2',
    ]);
    expect(await button('zzz')).toBeDisabled();
    await user.click(await button('hunt'));
    await screen.findByRole('region', { name: 'Postings of hunt' });
  });

  test('the picker selects a document', async () => {
    const user = await corners('text', 'q=k1&doc=d2');
    await user.click(await button('Next document'));
    await eventually(() => table('Its terms')).toEqual(['k2|1||4', 'k3|0.6||4']);
    await user.click(await button('3 d3'));
    await user.type(screen.getByRole('searchbox', { name: 'Find a document' }), 'd6');
    await user.click(await button('6 d6'));
    await eventually(() => location.hash).toContain('doc=d6');
  });
});

describe('the dictionary and the matrix', () => {
  test('terms have df and idf, and are sorted, searched and chosen', async () => {
    const user = await corners('dictionary', 'q=k1');
    // ln(6 / 4)
    await eventually(() => table('Dictionary')).toEqual(
      ['k1', 'k2', 'k3'].map((term) => `${term}||4||0.405`),
    );
    await user.click(await button('Term'));
    await eventually(() => table('Dictionary')[0]).toContain('k3');
    await user.click(await button('k2'));
    await eventually(() => table('Postings')).toEqual([
      '3 d3|1.000|',
      '4 d4|1.000|',
      '5 d5|0.200|',
      '6 d6|0.500|',
    ]);
    await user.type(screen.getByRole('searchbox'), 'x');
    await screen.findByText('No term starts with “x”.');
    await eventually(() => location.hash).toContain('lookup=x&termOrder=za&entry=k2');
  });

  // "A forest hawk": "The goshawk is a hawk built for the forest. …", with hawk 4 times and nothing more often.
  test('postings give counts, positions and weights, for a phrase too', async () => {
    const user = await open('dictionary', 'q=forest+OR+"smaller+hawk"&idf=false');
    await eventually(() => table('Postings')).toContain('4 A forest hawk|3|Title 2 · Text 9, 50|0.750|');
    await user.click(await button('"smaller hawk"'));
    await eventually(() => table('Postings')).toEqual(['4 A forest hawk|1|Text 31|0.250|']);
  });

  test('the matrix starts with the query’s terms, and shows weights or presence in either order', async () => {
    const user = await corners('matrix', 'q=k3');
    const cells = () => table('Term-document matrix');
    await eventually(cells).toEqual([
      'k3|1.00||.60||.30|.90',
      'k1||1.00||1.00|1.00|.50',
      'k2|||1.00|1.00|.20|.50',
    ]);
    expect(part()).toContain('3 terms × 6 documents, and 66.67%');
    await user.click(screen.getByRole('radio', { name: 'Presence' }));
    await user.click(screen.getByRole('radio', { name: 'Best first' }));
    await eventually(cells).toEqual(['k3|1|1|1|1||', 'k1||1||1|1|1', 'k2||1|1|1||1']);
  });

  test('in a text the cells are counts, or weights made from them', async () => {
    const user = await open('matrix', 'q=forest&lookup=goshawk');
    const fourth = () => table('Term-document matrix').map((row) => row.split('|')[4]);
    await eventually(fourth).toEqual(['3', '1']);
    await user.click(screen.getByRole('radio', { name: 'Weights' }));
    // 3/4 × ln(60 / 32) / ln 60, and 1/4 × 1
    await eventually(fourth).toEqual(['.12', '.25']);
  });
});

describe('merging', () => {
  test('steps through the comparisons, and starts again with a new query', async () => {
    const user = await corners('merging', 'q=k1+NOT+k3&step=2');
    // 2–1, 2–3, 4–3, 4–5, 5–5, 6–6
    await eventually(part).toContain('2 < 3 2 is only in the upper list. It is kept');
    expect(items('result 1')).toEqual(['2']);
    await user.click(await button('One step forward'));
    await eventually(part).toContain('4 > 3 3 cannot be in the upper list');
    await user.click(await button('To the end of this merge'));
    await eventually(() => items('result 1')).toEqual(['2', '4']);
    expect(part()).toContain('Merge 1 of 16 comparisons');
    typeQuery('k1 OR k2');
    await eventually(part).toContain('Merge 1 of 10 comparisons');
  });

  test('compares the two orders', async () => {
    const user = await corners('merging', 'q=k1+k2+k9');
    // As written: 2–3, 4–3, 4–4, 5–5, 6–6. The empty list of k9 ends a merge at once.
    await screen.findByRole('radio', { name: 'As written 5 comparisons' }, { timeout: 10_000 });
    await user.click(screen.getByRole('radio', { name: 'Shortest list first 0 comparisons' }));
    await eventually(() => items('Merges')[0]).toBe('1 k9 AND k1 0 and 4 give 0 in 0 comparisons');
  });
});

test('the truth table counts each region, lists its documents, and can show one clause', async () => {
  const user = await corners('sets', 'q=(k1+OR+k2)+NOT+k3&sets=clauses');
  await eventually(() => table('Truth table')).toEqual(['0|0|1|0|0', '0|1|0|0|1', '1|0|1|1|2', '1|1|0|0|3']);
  expect([...document.querySelectorAll('.venn-count')].map(textOf)).toEqual(['0', '1', '2', '3']);
  await user.click(await button('3 in the region A AND B'));
  expect(await screen.findByRole('region', { name: 'Region A AND B' })).toHaveTextContent('3 d35 d56 d6');
  await user.click(await button('Draw set A by itself'));
  await eventually(() => table('Truth table')).toEqual(['0|0|0|1', '0|1|1|1', '1|0|1|1', '1|1|1|3']);
});

describe('normal forms', () => {
  test('keep the strict result, change 0.793 to 0.737, and go into the query with one click', async () => {
    const user = await corners('forms', 'q=k1+AND+(k2+OR+k3)');
    await eventually(() => table('Scores of the leading documents')[0]).toBe(
      '4 d4|returned||0.793 #1|0.793 #1|0.737 #1',
    );
    expect(part().match(/Strict Boolean returns 3 documents/g)).toHaveLength(3);
    // Only d2 keeps its score: its k2 and k3 are equal, so the two clauses of the DNF are too.
    expect(part()).toContain('5 scores change');
    await user.click(screen.getByRole('radio', { name: 'Fuzzy' }));
    await eventually(part).toContain('No score changes');
    await user.click(await button('Use the DNF'));
    await eventually(queryText).toBe('(k1 AND k2) OR (k1 AND k3)');
  });

  test('say that weights are lost, and why a form is missing', async () => {
    const pairs = (count) => Array.from({ length: count }, (_, i) => `(a${i} OR b${i})`).join(' ');
    await corners('forms', `q=${pairs(11)}^2`);
    await eventually(part).toContain('A normal form can have up to 1024 clauses');
    expect(part()).toContain('The forms leave out weights');
    typeQuery(pairs(10));
    await eventually(part).toContain('This form is too long to run. A query can have up to 2000 terms.');
  });
});

describe('the concept builder', () => {
  const row = (name) => textOf(screen.getByRole('group', { name }));
  async function add(name, value) {
    const field = await screen.findByRole('combobox', { name: `Add to ${name}` }, { timeout: 10_000 });
    fireEvent.change(field, { target: { value } });
    fireEvent.submit(field.form);
  }

  test('stays in step with the query, both ways', async () => {
    const user = await corners('concepts', 'q=k1');
    await add('Concept 1', 'k2');
    await eventually(() => row('Concept 1')).toContain('5 hits 5 left');
    await add('Exclusions', 'k3');
    await eventually(() => row('Exclusions')).toContain('4 hits 2 left');
    expect(queryText()).toBe('(k1 OR k2) AND NOT k3');
    await user.click(await button('Remove k1'));
    await eventually(queryText).toBe('k2 AND NOT k3');
    typeQuery('k3 k1');
    await eventually(() => row('Concept 2')).toContain('4 hits 2 left');
    await add('Concept 3', 'k1 AND k2');
    expect(screen.getByRole('alert')).toHaveTextContent('A row takes words and phrases');
  });

  test('loses no term that is added before the rows have caught up', async () => {
    await corners('concepts', 'q=k1');
    const names = ['Concept 1', 'Exclusions', 'Concept 2', 'Exclusions'];
    await screen.findByRole('combobox', { name: 'Add to Concept 2' });
    names.forEach((name, i) => {
      const field = screen.getByRole('combobox', { name: `Add to ${name}` });
      fireEvent.change(field, { target: { value: `k${i + 2}` } });
      fireEvent.submit(field.form);
    });
    await eventually(queryText).toBe('(k1 OR k2) AND k4 AND NOT (k3 OR k5)');
  });

  test('offers an equivalent of a query of another shape', async () => {
    const user = await corners('concepts', 'q=k1+OR+(k2+AND+k3)');
    await user.click(await button('Use this query'));
    await eventually(queryText).toBe('(k1 OR k2) AND (k1 OR k3)');
  });
});

test('bad values in a link fall back, and defaults stay out of it', async () => {
  await corners('nowhere', 'q=k1&step=-1&cells=red&mergeOrder=written');
  await screen.findByRole('tab', { name: 'Text to terms', selected: true }, { timeout: 10_000 });
  expect(document.body).toHaveTextContent('section=nowhere, cells=red, step=-1');
});

test.each(SECTIONS)('%s copes with any query', async (section) => {
  await open(section, 'q=owl');
  await screen.findByRole('tabpanel', {}, { timeout: 10_000 });
  const long = Array.from({ length: 500 }, (_, i) => `w${i}`);
  for (const query of [
    '',
    'owl AND (',
    'NOT owl',
    'owl^0.5',
    'owl^0 OR NOT NOT zzz',
    'title:ow* x NEAR/2 y',
    long.join(' OR '),
    long.join(' '),
  ]) {
    typeQuery(query);
    await eventually(() => screen.getByRole('tabpanel').querySelector('.panel')).not.toBeNull();
    await new Promise(setImmediate);
    expect(part()).not.toMatch(/could not be shown|NaN|undefined|inside\./);
  }
});
