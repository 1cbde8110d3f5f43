import { useTranslation } from '../../ui/useTranslation.ts';

/** Only the built site has these two files beside it. */
export function TakeAway() {
  const { t } = useTranslation();
  if (import.meta.env.MODE !== 'production') return null;
  return (
    <p className="share-take-away row small">
      <a className="link" href="softbool.html" download>
        {t('ship.file')}
      </a>
      <a className="link" href="licences.txt" target="_blank">
        {t('ship.licences')}
      </a>
    </p>
  );
}
