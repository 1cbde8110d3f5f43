import 'katex/dist/katex.min.css';
import { useLayoutEffect, useRef } from 'react';
import { typeset } from './typeset-html.ts';
import './Typeset.css';

type Typesetting = ReturnType<typeof typeset>;

/** Draws a formula's shape, and finds the texts that have slots for its numbers. */
function draw(element: Element, { html, fill }: Typesetting) {
  element.innerHTML = html;
  const slotted: [node: Node, text: string][] = [];
  for (const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT); walker.nextNode();) {
    const text = walker.currentNode.nodeValue!;
    if (fill(text) !== text) slotted.push([walker.currentNode, text]);
  }
  return { html, slotted };
}

/** Under a slider only the digits change, and changing them in place spares the browser most of its layout. */
export default function Typeset({ latex }: { latex: string }) {
  const ref = useRef<HTMLSpanElement>(null);
  const drawn = useRef<ReturnType<typeof draw>>(undefined);
  useLayoutEffect(() => {
    const formula = typeset(latex);
    if (drawn.current?.html !== formula.html) drawn.current = draw(ref.current!, formula);
    for (const [node, slots] of drawn.current.slotted) {
      const text = formula.fill(slots);
      if (node.nodeValue !== text) node.nodeValue = text;
    }
  }, [latex]);
  return <span ref={ref} />;
}
