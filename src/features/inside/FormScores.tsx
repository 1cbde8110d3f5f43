import { Check } from 'lucide-react';
import type { ModelId } from '../../engine/models/index.ts';
import { scoreText } from '../../figures/score-text.ts';
import type { Answer } from '../../state/answers.ts';
import { classes } from '../../ui/classes.ts';
import { short } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { DocumentName } from './parts.tsx';
import { selectDocument } from './setup.ts';

interface Props {
  documents: NonNullable<Answer<'normalForms'>['value']>['documents'];
  model: ModelId;
  selected: string | undefined;
}

const COLUMNS = ['written', 'cnf', 'dnf'] as const;

/** Each writing of the query has a shape of its own, so the three can be told apart without colour. */
export const Marker = ({ of, left }: { of: (typeof COLUMNS)[number]; left?: string }) => (
  <span className={`form-marker ${of}`} style={{ left }} aria-hidden />
);

/** The leading documents' scores under the three writings, as numbers and as marks on one axis. */
export function FormScores({ documents, model, selected }: Props) {
  const { t } = useTranslation();
  const scores = documents.flatMap(({ standings }) => standings.flatMap((each) => each?.score ?? []));
  const low = Math.min(0.9, Math.floor(Math.min(...scores) * 10) / 10);
  const high = Math.max(low + 0.1, Math.ceil(Math.max(...scores) * 10) / 10);
  // Steps of about a pixel, so that most moves of a slider leave most marks alone.
  const along = (score: number) => `${Math.round(((score - low) / (high - low)) * 400) / 4}%`;
  return (
    <table className="table" aria-label={t('inside.forms.table')}>
      <thead>
        <tr>
          <th>{t('inside.document')}</th>
          <th className="form-strict wide-only">{t('inside.forms.strictly')}</th>
          <td className="form-axis wide-only muted number" aria-hidden>
            <div>
              <span>{short(low)}</span>
              <span>{short(high)}</span>
            </div>
          </td>
          {COLUMNS.map((column) => (
            <th key={column} className="number">
              <Marker of={column} /> {t(`inside.forms.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {documents.map(({ standings, strict, ...document }, place) => {
          const own = standings.flatMap((each) => each?.score ?? []);
          return (
            <tr key={place} className={classes(document.id === selected && 'selected')}>
              <th scope="row">
                <button
                  className="inside-document"
                  aria-pressed={document.id === selected}
                  onClick={() => selectDocument(document.id)}
                >
                  <DocumentName {...document} />
                </button>
              </th>
              <td className="form-strict wide-only">
                {strict && <Check aria-hidden />}
                <span className="visually-hidden">
                  {t(strict ? 'inside.forms.returned' : 'inside.forms.notReturned')}
                </span>
              </td>
              <td className="form-plot wide-only" aria-hidden>
                <div>
                  <i
                    style={{
                      left: along(Math.min(...own)),
                      right: `calc(100% - ${along(Math.max(...own))})`,
                    }}
                  />
                  {COLUMNS.map(
                    (column, i) =>
                      standings[i] && <Marker key={column} of={column} left={along(standings[i].score)} />,
                  )}
                </div>
              </td>
              {standings.map((each, i) => (
                <td
                  key={i}
                  className={classes(
                    'number',
                    each?.score !== standings[0]!.score ? 'differs' : i > 0 && 'muted',
                  )}
                >
                  {each ? scoreText(each.score, model) : '–'}{' '}
                  <small className="muted">{each && t('inside.forms.rank', { rank: each.rank })}</small>
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
