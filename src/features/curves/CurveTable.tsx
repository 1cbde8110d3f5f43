import { fixed, plain, short } from '../../ui/format.ts';
import { useTextLanguage } from '../../ui/text-language.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import type { AnswerTo } from '../../worker/questions/index.ts';

interface Props {
  name: string;
  stops: number[];
  curves: AnswerTo<'curves'>['curves'];
}

const SHARES = [0, 0.25, 0.5, 0.75, 1];

/** Both charts as text, at five places along their axis. */
export function CurveTable({ name, stops, curves }: Props) {
  const { t } = useTranslation();
  const lang = useTextLanguage();
  const places = SHARES.map((share) => Math.round(share * (stops.length - 1)));
  return (
    <table aria-label={t('compare.curves.title', { name })}>
      <thead>
        <tr>
          <th>{t('access.document')}</th>
          {places.map((place) => (
            <th key={place}>{`${name} = ${plain(stops[place]!)}`}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {curves.map(({ id, title, ranks, scores }) => (
          <tr key={id}>
            <th scope="row" lang={lang}>
              {title}
            </th>
            {places.map((place) => (
              <td key={place}>
                {t('compare.pair.standing', { rank: short(ranks[place]!), score: fixed(scores[place]!) })}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
