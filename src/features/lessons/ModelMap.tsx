import { MODELS } from '../../engine/models/index.ts';
import { setRun, useSetup } from '../../state/setup.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

const KINDS = ['structured', 'terms'] as const;
const WEIGHTINGS = ['unweighted', 'weighted'] as const;

/** Every model in its place, by its own definition. A click runs it. */
export function ModelMap() {
  const { t } = useTranslation();
  const current = useSetup(({ run }) => run.model);
  const modelsOf = (kind: string, weighting: string) =>
    MODELS.filter(
      (model) => model.kind === kind && (model.reads === 'presence') === (weighting === 'unweighted'),
    );
  return (
    <table className="model-map" aria-label={t('learn.map.label')}>
      <thead>
        <tr>
          <td />
          {KINDS.map((kind) => (
            <th key={kind} scope="col">
              {t(`learn.map.${kind}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {WEIGHTINGS.map((weighting) => (
          <tr key={weighting}>
            <th scope="row">
              <span>{t(`learn.map.${weighting}`)}</span>
            </th>
            {KINDS.map((kind) => (
              <td key={kind}>
                {modelsOf(kind, weighting).map(({ id }) => (
                  <button key={id} aria-pressed={id === current} onClick={() => setRun({ model: id })}>
                    {t(`models.${id}.name`)}
                  </button>
                ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
