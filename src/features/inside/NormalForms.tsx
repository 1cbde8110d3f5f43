import type { ReactNode } from 'react';
import { NORMAL_FORMS } from '../../engine/query/normal-forms.ts';
import { useAnswer, type Answer } from '../../state/answers.ts';
import { replaceQuery } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { say } from '../../ui/format.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { FormScores, Marker } from './FormScores.tsx';
import './NormalForms.css';
import { Nothing, QueryText } from './parts.tsx';

type Form = NonNullable<Answer<'normalForms'>['value']>['forms'][number];

const WRITTEN_ROOM = 600;

function FormCard({ form, clauses, length, problem, results, isWritten }: Form) {
  const { t } = useTranslation();
  const title = (
    <>
      <Marker of={form} /> {t(`inside.forms.titles.${form}`)}
    </>
  );
  const shape = length > 0 && t(`inside.forms.shapes.${form}`, { count: length });
  return (
    <Panel title={title} className="form-card" tools={<span className="muted number push">{shape}</span>}>
      <ol className="form-clauses" tabIndex={0}>
        {clauses.map((clause, i) => (
          <li key={i}>
            {i > 0 && <b>{NORMAL_FORMS[form].outer.toUpperCase()}</b>}{' '}
            <span className="form-clause">
              <QueryText text={clause} />
            </span>
          </li>
        ))}
        {length > clauses.length && (
          <li className="muted">{t('common.more', { count: length - clauses.length })}</li>
        )}
      </ol>
      {problem && (
        <p className="callout">
          {length > 0 && t('inside.forms.tooLong')} {say(problem)}
        </p>
      )}
      {results && (
        <div className="form-foot">
          <p>
            {t('inside.forms.strict', { count: results.strict })}{' '}
            <b>
              {t(isWritten ? 'inside.forms.isWritten' : 'inside.forms.changed', { count: results.changed })}
            </b>
          </p>
          <Button isDisabled={isWritten} onPress={() => replaceQuery(results.query)}>
            {t('inside.forms.use', { form: t(`inside.forms.${form}`) })}
          </Button>
        </div>
      )}
    </Panel>
  );
}

/** `modelBar` sets the model that scores the forms. */
export function NormalForms({ modelBar }: { modelBar: ReactNode }) {
  const { t } = useTranslation();
  const answer = useAnswer('normalForms', ({ run, doc }) => ({ run, selected: doc }));
  if (!answer) return null;
  if (!answer.value) return <Nothing>{t('inside.noQuery')}</Nothing>;
  const { written, forms, losesMarks, documents } = answer.value;
  const differs = forms.some(({ results }) => results && results.changed > 0);
  const title = (
    <>
      <Marker of="written" /> {t('inside.forms.written')}
    </>
  );
  return (
    <div className="forms">
      <div className="stack">
        <Panel title={title} className="form-card">
          <p className="form-clauses" tabIndex={0}>
            <span>
              <QueryText text={written.query} room={WRITTEN_ROOM} />
            </span>
          </p>
          <p className="form-foot">{t('inside.forms.strict', { count: written.strict })}</p>
          {losesMarks && <p className="callout">{t('inside.forms.losesMarks')}</p>}
        </Panel>
        {forms.map((form) => (
          <FormCard key={form.form} {...form} />
        ))}
      </div>
      <Panel
        title={t(differs ? 'inside.forms.scores' : 'inside.forms.sameScores')}
        className="form-scores"
        exports="run"
      >
        <div data-unpictured>{modelBar}</div>
        <FormScores
          documents={documents}
          model={answer.request.run.model}
          selected={answer.request.selected}
        />
        <p className="muted small">{t('inside.forms.why')}</p>
      </Panel>
    </div>
  );
}
