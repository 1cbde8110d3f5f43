import { ZONES, type CollectionKind } from '../engine/collection.ts';
import { BM25, type Tf, type Weighting } from '../engine/indexing/weighting.ts';
import { printTerm } from '../engine/query/print.ts';
import { wordsKey } from '../engine/query/tree.ts';
import type { Explanation, TermWorking } from '../engine/ranking/explain.ts';
import type { Model } from '../engine/models/model.ts';
import { fixed, plain, series, short } from '../ui/format.ts';
import { useTranslation } from '../ui/useTranslation.ts';
import { Pieces } from './terms.tsx';
import './WeightTable.css';

type Symbols = Record<'f' | 'maxF' | 'length' | 'meanLength', string>;

/** The tf part as it is keyed into a calculator, in symbols or in numbers. */
export const TF_TEXTS: Record<Tf, (symbols: Symbols) => string> = {
  binary: () => '1',
  max: ({ f, maxF }) => `${f} / ${maxF}`,
  relative: ({ f, length }) => `${f} / ${length}`,
  log: ({ f, maxF }) => `(1 + ln ${f}) / (1 + ln ${maxF})`,
  augmented: ({ f, maxF }) => `${plain(0.5)} + ${plain(0.5)} · ${f} / ${maxF}`,
  bm25: ({ f, length, meanLength }) =>
    `${f} / (${f} + ${plain(BM25.k)} · (${plain(1 - BM25.b)} + ${plain(BM25.b)} · ${length} / ${meanLength}))`,
};

export function useTfSymbols(): Symbols {
  const { t } = useTranslation();
  return { f: 'f', maxF: 'max f', length: t('weights.length'), meanLength: t('weights.meanLength') };
}

interface Props {
  explanation: Omit<Explanation, 'score' | 'values'>;
  weighting: Weighting;
  kind: CollectionKind;
  reads: Model['reads'];
}

const TERMS_SHOWN = 50;

/** Each part is capped at 1, which a stop word or a rare phrase can pass. */
function Result({ working, value, capped }: { working: string; value: number; capped: boolean }) {
  return (
    <>
      <span className="muted">{capped ? `min(${series(['1', working])})` : working} =</span> {fixed(value, 4)}
    </>
  );
}

/** For each term, the way from its count to the value that the formula takes. */
export function WeightTable({ explanation, weighting, kind, reads }: Props) {
  const { t } = useTranslation();
  const symbols = useTfSymbols();
  const { terms, maxF, length, meanLength, norm, collectionSize, maxIdf, usesIdf } = explanation;
  const numbers = { maxF: plain(maxF), length: plain(length), meanLength: plain(meanLength) };
  const isWeighed = kind !== 'weights' && reads !== 'presence';

  function count({ f, zoneCounts }: TermWorking) {
    const parts = ZONES.flatMap((zone, i) => {
      const factor = weighting.zones[zone] === 1 ? '' : ` × ${plain(weighting.zones[zone])}`;
      return zoneCounts[i] ? `${t(`weights.in.${zone}`, { times: zoneCounts[i] })}${factor}` : [];
    });
    return (
      <>
        {plain(f)} {parts.length > 0 && <span className="muted">({parts.join(' + ')})</span>}
      </>
    );
  }

  const tfPart = ({ f, tfPart: value }: TermWorking) =>
    f === 0 || weighting.tf === 'binary' ? (
      fixed(value, 4)
    ) : (
      <Result
        working={TF_TEXTS[weighting.tf]({ ...numbers, f: plain(f) })}
        value={value}
        capped={value === 1 && f > maxF}
      />
    );
  const idfPart = ({ df, idf, idfPart: value }: TermWorking) =>
    df === 0 ? (
      '–'
    ) : (
      <Result
        working={`ln(${collectionSize} / ${df}) / ${plain(maxIdf)}`}
        value={value}
        capped={idf > maxIdf}
      />
    );
  const bold = (value: number) => <b>{reads === 'presence' ? value : fixed(value, 4)}</b>;

  const columns = [
    kind !== 'weights' && { head: t('weights.count'), cell: count },
    { head: 'df', cell: ({ df }: TermWorking) => short(df) },
    isWeighed && { head: t('weights.tfPart', { formula: TF_TEXTS[weighting.tf](symbols) }), cell: tfPart },
    isWeighed && usesIdf && { head: t('weights.idfPart'), cell: idfPart },
    reads === 'presence'
      ? { head: t('weights.present'), cell: ({ value }: TermWorking) => bold(value) }
      : {
          head: t(!isWeighed ? 'weights.given' : usesIdf ? 'weights.product' : 'weights.weight'),
          cell: ({ weight }: TermWorking) => bold(weight),
        },
    norm !== undefined && {
      head: t('weights.overNorm', { norm: plain(norm) }),
      cell: ({ value }: TermWorking) => bold(value),
    },
  ].filter((column) => column !== false);

  return (
    <div className="scroll-x" tabIndex={0}>
      <table className="table weight-table" aria-label={t('weights.label')}>
        <thead>
          <tr>
            <th>{t('weights.term')}</th>
            {columns.map(({ head }) => (
              <th key={head} className="number">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {terms.slice(0, TERMS_SHOWN).map((working, i) => (
            <tr key={i}>
              <th scope="row">
                <Pieces
                  pieces={[{ text: printTerm(working.term), term: wordsKey(working.term.words) }]}
                  as="span"
                />
              </th>
              {columns.map(({ head, cell }) => (
                <td key={head} className="number" data-head={head}>
                  <span>{cell(working)}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {terms.length > TERMS_SHOWN && (
        <p className="muted small">{t('common.more', { count: terms.length - TERMS_SHOWN })}</p>
      )}
    </div>
  );
}
