import { kindOf, type Collection, type Marks, type TextDocument, type Topic } from '../collection.ts';
import { SoftboolError } from '../problems.ts';
import {
  documentsOf,
  enter,
  freeName,
  sheetOf,
  withoutColumn,
  type Entry,
  type MatrixKind,
} from './sheet.ts';

export type Edit =
  | { type: 'enter'; entries: Entry[] }
  /** The entries make a whole new matrix. */
  | { type: 'replace'; entries: Entry[] }
  | { type: 'removeTerm'; column: number }
  | { type: 'readAs'; kind: MatrixKind }
  /** A position past the end adds a document, and an empty id keeps the old one or takes the next free number. */
  | { type: 'putText'; position: number; text: TextDocument }
  | { type: 'removeDocument'; position: number }
  /** Adds or replaces a topic. The marks become its judgments, over any that it had. */
  | { type: 'putTopic'; topic: Topic; marks: Marks }
  | ({ type: 'assess' } & Pick<Collection, 'topics' | 'judgments'>);

type Editable = Omit<Collection, 'notices'>;

function editedDocuments({ documents }: Editable, edit: Exclude<Edit, { type: 'assess' | 'putTopic' }>) {
  const kind = documents[0] ? kindOf(documents[0]) : 'text';
  const sheet = () => sheetOf(documents, kind === 'counts' ? kind : 'weights');
  switch (edit.type) {
    case 'enter':
      return documentsOf(enter(sheet(), edit.entries));
    case 'replace':
      return documentsOf(enter({ ...sheet(), labels: [], rows: [] }, edit.entries));
    case 'removeTerm':
      return documentsOf(withoutColumn(sheet(), edit.column));
    case 'readAs':
      return documentsOf({ ...sheet(), kind: edit.kind });
    case 'putText': {
      const id =
        edit.text.id ||
        documents[edit.position]?.id ||
        freeName('', documents.length + 1, new Set(documents.map((each) => each.id)));
      return documents.toSpliced(edit.position, 1, { ...edit.text, id });
    }
    case 'removeDocument': {
      if (kind === 'text') return documents.toSpliced(edit.position, 1);
      if (documents.length === 1) throw new SoftboolError('editLastRow');
      const whole = sheet();
      return documentsOf({ ...whole, rows: whole.rows.toSpliced(edit.position, 1) });
    }
  }
}

function withTopic({ documents, topics, judgments }: Editable, topic: Topic, marks: Marks) {
  const grades = new Map([
    ...marks.relevant.map((id) => [id, 1] as const),
    ...marks.notRelevant.map((id) => [id, 0] as const),
  ]);
  const marked = documents.flatMap(({ id }) =>
    grades.has(id) ? { topic: topic.id, document: id, grade: grades.get(id)! } : [],
  );
  const at = topics.findIndex(({ id }) => id === topic.id);
  return {
    topics: at < 0 ? [...topics, topic] : topics.with(at, topic),
    judgments: [
      ...judgments.filter((each) => each.topic !== topic.id || !grades.has(each.document)),
      ...marked,
    ],
  };
}

/** A changed copy of the collection. Judgments follow a document that is renamed, and go with one removed. */
export function applyEdit<Content extends Editable>(content: Content, edit: Edit): Content {
  if (edit.type === 'assess') return { ...content, topics: edit.topics, judgments: edit.judgments };
  if (edit.type === 'putTopic') return { ...content, ...withTopic(content, edit.topic, edit.marks) };
  const documents = editedDocuments(content, edit);
  if (edit.type === 'removeDocument' || edit.type === 'replace') {
    const left = new Set(documents.map(({ id }) => id));
    return { ...content, documents, judgments: content.judgments.filter((each) => left.has(each.document)) };
  }
  const renamed = new Map(
    content.documents.flatMap(({ id }, i) =>
      id === documents[i]!.id ? [] : [[id, documents[i]!.id] as const],
    ),
  );
  const judgments = content.judgments.map((each) => ({
    ...each,
    document: renamed.get(each.document) ?? each.document,
  }));
  return { ...content, documents, judgments };
}
