import { Pieces, shortened } from '../../figures/terms.tsx';
import { queryPieces } from '../../state/query.ts';
import { SENTENCE_LIMIT } from '../../state/views/inside.ts';
import { classes } from '../../ui/classes.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTextLanguage } from '../../ui/text-language.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { setInside, showDocument, useInside } from './setup.ts';

export const Nothing = ({ children }: { children: string }) => <p className="panel empty">{children}</p>;

/** Some query text, with its terms in their colours. */
export const QueryText = ({
  text,
  room = 200,
  as = 'span',
}: {
  text: string;
  room?: number;
  as?: 'span' | 'tspan';
}) => <Pieces pieces={shortened(queryPieces(text), room)} as={as} />;

/** A term of the dictionary, in colour if the query has it. */
export const TermName = ({
  term,
  colour,
  isStop,
}: {
  term: string;
  colour: string | undefined;
  isStop?: boolean;
}) => (
  <span className={classes(isStop && 'muted')}>
    <Pieces pieces={[{ text: term, ...(colour !== undefined && { term: colour }) }]} as="span" />
  </span>
);

/** A share from 0 to 1, beside the number that says it exactly. */
export const Bar = ({ share }: { share: number }) => (
  <span className="inside-bar" aria-hidden>
    <span style={{ width: share > 0 ? `max(2px, ${share * 100}%)` : 0 }} />
  </span>
);

interface Named {
  id: string;
  number: number;
  title: string;
}

export function DocumentName({ number, title }: Named) {
  const lang = useTextLanguage();
  return (
    <>
      <span className="inside-number number muted">{number}</span>{' '}
      <span className="clip" lang={lang}>
        {title}
      </span>
    </>
  );
}

export function Documents({ title, total, first }: { title: string; total: number; first: Named[] }) {
  const { t } = useTranslation();
  return (
    <Panel
      title={title}
      tools={<span className="muted number">{t('common.documents', { count: total })}</span>}
    >
      <ul className="inside-documents">
        {first.map((document) => (
          <li key={document.id}>
            <button className="inside-document" onClick={() => showDocument(document.id)}>
              <DocumentName {...document} />
            </button>
          </li>
        ))}
        {total > first.length && (
          <li className="muted">{t('common.more', { count: total - first.length })}</li>
        )}
      </ul>
    </Panel>
  );
}

export function TermSearch() {
  const { t } = useTranslation();
  return (
    <input
      type="search"
      className="inside-search push"
      aria-label={t('inside.find')}
      placeholder={t('inside.find')}
      maxLength={SENTENCE_LIMIT}
      value={useInside('lookup')}
      onChange={({ target }) => setInside({ lookup: target.value })}
    />
  );
}
