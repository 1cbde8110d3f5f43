import { useEffect, useRef, useState } from 'react';
import { newsText, type Top } from '../../figures/ranking-news.ts';
import { ask, type Answer } from '../../state/answers.ts';
import { useSettled } from '../../ui/Settled.tsx';

const WATCHED = 10;

/** Tells a screen reader how the ranking has changed. It asks for the top itself, as the list may be scrolled away. */
export function News({ answer }: { answer: Answer<'ranking'> }) {
  const settled = useSettled(answer);
  const told = useRef<Top>(undefined);
  const [news, setNews] = useState('');
  useEffect(() => {
    const request = { ...settled.request, baseline: undefined, pinned: false, from: 0, to: WATCHED };
    void ask('ranking', request).then((value) => {
      if (!value) return;
      const rows = value.rows.map((row) => ({ ...row, title: row.title.map(({ text }) => text).join('') }));
      const top = { ...value, rows };
      const text = told.current && newsText(told.current, top);
      told.current = top;
      if (text) setNews(text);
    });
  }, [settled]);
  return (
    <p className="visually-hidden" aria-live="polite" aria-atomic>
      {news}
    </p>
  );
}
