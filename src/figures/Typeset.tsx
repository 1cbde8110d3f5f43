import katex, { type KatexOptions } from 'katex';
import 'katex/dist/katex.min.css';

// \htmlClass gives an operand its term's colour.
const OPTIONS: KatexOptions = { strict: false, trust: ({ command }) => command === '\\htmlClass' };

export default function Typeset({ latex }: { latex: string }) {
  return (
    <span dangerouslySetInnerHTML={{ __html: katex.renderToString(`\\displaystyle ${latex}`, OPTIONS) }} />
  );
}
