import { gainText, intervalText } from '../../figures/evaluation/gain-text.ts';
import { Panel } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { useHeadline } from './Headline.tsx';
import { PUBLISHED, useIsCisi } from './cisi.ts';

export function Published() {
  const { t } = useTranslation();
  const headline = useHeadline();
  const ours = useIsCisi() && headline;
  return (
    <Panel title={t('evaluate.published.title')} className="evaluate-published">
      <table className="table">
        <tbody>
          {(Object.keys(PUBLISHED) as (keyof typeof PUBLISHED)[]).map((name) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td className="number">{gainText(PUBLISHED[name])}</td>
              <td>
                {t(`evaluate.published.${name}`)}{' '}
                {name === 'CISI' &&
                  ours &&
                  t('evaluate.published.ours', {
                    gain: gainText(ours.gain),
                    interval: intervalText(ours.interval),
                  })}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="evaluate-note">{t('evaluate.published.about')}</p>
    </Panel>
  );
}
