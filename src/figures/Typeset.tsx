import 'katex/dist/katex.min.css';
import { useLayoutEffect, useRef } from 'react';
import { typeset } from './typeset-html.ts';
import './Typeset.css';

/** The text between two tags. */
const TEXT = /(?<=>)[^<]+/g;

/** Under a slider only the digits change, and changing them in place spares the browser most of its layout. */
function update(element: Element, before: string, html: string) {
  const texts = html.match(TEXT) ?? [];
  if (html.includes('&') || html.replace(TEXT, '_') !== before.replace(TEXT, '_'))
    return void (element.innerHTML = html);
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (const text of texts) {
    const node = walker.nextNode()!;
    if (node.nodeValue !== text) node.nodeValue = text;
  }
}

export default function Typeset({ latex }: { latex: string }) {
  const ref = useRef<HTMLSpanElement>(null);
  const shown = useRef('');
  useLayoutEffect(() => {
    const html = typeset(latex);
    update(ref.current!, shown.current, html);
    shown.current = html;
  }, [latex]);
  return <span ref={ref} />;
}
