import { printWord } from '../../engine/query/print.ts';
import { ROOT, type Path } from '../../engine/query/tree.ts';
import { readingOf, rewriteQuery } from '../../state/query.ts';
import { Button } from '../../ui/Button.tsx';

/** Adds a word to the clause at a path, or joins it by AND to a node that is no clause. */
export function addTerm(word: string, path: Path) {
  const term = readingOf(printWord(word)).tree!;
  rewriteQuery(path, (node) =>
    'operands' in node
      ? { ...node, operands: [...node.operands, term] }
      : { kind: 'and', operands: [node, term], weight: 1 },
  );
}

export function TermSuggestions({ words }: { words: string[] }) {
  return (
    <div className="row">
      {words.map((word) => (
        <Button key={word} onPress={() => addTerm(word, ROOT)}>
          + {word}
        </Button>
      ))}
    </div>
  );
}
