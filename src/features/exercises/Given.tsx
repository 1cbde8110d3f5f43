import type { ReactNode } from 'react';
import { upTo } from '../../engine/exercises/dice.ts';
import type { Question } from '../../engine/exercises/question.ts';
import { Pieces } from '../../figures/terms.tsx';
import { classes } from '../../ui/classes.ts';
import { fixed, plain } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { documentName, inWords, piecesOf, taskText, termWords } from './wording.ts';

export const Worded = ({ query }: { query: string }) => <Pieces pieces={piecesOf(query)} as="span" />;

export function Statement({ question }: { question: Question }) {
  const query = inWords(question.query)
    .replace(/\d\.\d/g, (weight) => plain(Number(weight)))
    // A line breaks between brackets, never inside them.
    .replace(/\(.*?\)/g, (clause) => clause.replaceAll(' ', '\u00a0'));
  return (
    <div className="exercise-statement">
      <p>{taskText(question)}</p>
      {question.type !== 'precision' && (
        <p className="exercise-query">
          <Worded query={query} />
        </p>
      )}
    </div>
  );
}

interface TableProps {
  caption?: string;
  documents: number[];
  /** Each row's heading, and its cell for a document. */
  rows: [ReactNode, (document: number) => string][];
}

const Table = ({ caption, documents, rows }: TableProps) => (
  <table>
    {caption && <caption>{caption}</caption>}
    <thead>
      <tr>
        <td />
        {documents.map((document) => (
          <th key={document} scope="col">
            {documentName(document)}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([heading, cell], i) => (
        <tr key={i}>
          <th scope="row">{heading}</th>
          {documents.map(cell).map((text, j) => (
            <td key={j} className={classes('number', text === '0' && 'muted')}>
              {text}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

/** The question's numbers: a column for each document, and a row for each term. */
export function Given({ question }: { question: Question }) {
  const { t } = useTranslation();
  const documents = upTo(question.rows.length);
  const decimals = Math.max(...question.rows.flat().map((weight) => `${weight}`.slice(2).length));
  const weightsOf = (term: number) => (document: number) =>
    fixed(question.rows[document - 1]![term]!, decimals);

  if (question.type === 'precision') {
    const rows: TableProps['rows'] = [
      [t('exercises.parts.score'), weightsOf(0)],
      [
        t('exercises.given.relevant'),
        (each) => (question.relevant.includes(each) ? t('exercises.given.yes') : '–'),
      ],
    ];
    // In two halves, since the whole list is wider than a phone or a printed column.
    const half = documents.length / 2;
    return (
      <div className="exercise-given">
        <Table caption={t('exercises.given.scores')} documents={documents.slice(0, half)} rows={rows} />
        <Table documents={documents.slice(half)} rows={rows} />
      </div>
    );
  }
  return (
    <div className={`exercise-given of-${question.type}`}>
      <Table
        caption={t(question.type === 'set' ? 'exercises.given.presence' : 'exercises.given.weights')}
        documents={documents}
        rows={question.rows[0]!.map((_, term) => [<Worded query={termWords()[term]!} />, weightsOf(term)])}
      />
    </div>
  );
}
