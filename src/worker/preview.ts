import { cellsOf, isText, kindOf, type Document } from '../engine/collection.ts';
import type { Imported } from '../engine/formats/types.ts';

const SHOWN = { documents: 6, columns: 8, characters: 220 };

function firstRows(documents: Document[]) {
  const first = documents.slice(0, SHOWN.documents);
  const labels = [...new Set(first.flatMap((each) => (isText(each) ? [] : Object.keys(cellsOf(each)))))];
  const columns = labels.slice(0, SHOWN.columns);
  const rows = first.map((each) => {
    if (isText(each)) {
      return [each.id, each.title, each.abstract, each.text].map((cell = '') =>
        cell.slice(0, SHOWN.characters),
      );
    }
    const cells = new Map(Object.entries(cellsOf(each)));
    return [each.id, ...columns.map((label) => `${cells.get(label) ?? 0}`)];
  });
  return { columns, moreColumns: labels.length - columns.length, rows };
}

/** What the page shows of an import before it is taken. */
export const previewOf = ({ documents, topics, judgments, notices, files, language, name }: Imported) => ({
  kind: documents[0] && kindOf(documents[0]),
  counts: { documents: documents.length, topics: topics.length, judgments: judgments.length },
  ...firstRows(documents),
  notices,
  files,
  language,
  name,
});

export type Preview = ReturnType<typeof previewOf>;
