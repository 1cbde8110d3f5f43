import { classicOf } from '../../state/collections/find.ts';
import type { Obstacle } from '../../state/collections/open.ts';
import { showDialog } from '../../state/dialog.ts';
import { parseParams } from '../../state/params.ts';
import { chooseCollection, goTo } from '../../state/navigate.ts';
import { useSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { say } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

/** Stands in for a collection that a link names and that cannot be shown. Another is never shown in its place. */
export function Blocked({ obstacle }: { obstacle: Obstacle }) {
  const { t } = useTranslation();
  const { collection, name, url } = useSetup(({ source }) => source);
  const { reason } = obstacle;
  const classic = classicOf(collection);
  const values = { name: classic?.name ?? name ?? collection ?? '', address: url ?? '' };
  const proceed = () => void goTo(parseParams(location.hash), { consent: true });

  return (
    <section className="panel blocked stack">
      <h2>{t(`collections.blocked.${reason}.title`, values)}</h2>
      {reason === 'failed' ? (
        <p className="callout problem" role="alert">
          {say(obstacle.message)}
        </p>
      ) : (
        <p>{t(`collections.blocked.${reason}.text`, values)}</p>
      )}
      {classic && <p className="muted small">{t(`collections.catalogue.${classic.id as 'cisi'}`)}</p>}
      <div className="row">
        {reason !== 'missing' && (
          <Button look="primary" onPress={proceed}>
            {t(reason === 'failed' ? 'common.tryAgain' : 'collections.blocked.download')}
          </Button>
        )}
        <Button look={reason === 'missing' ? 'primary' : 'outline'} onPress={() => showDialog('import')}>
          {t('collections.blocked.openFile')}
        </Button>
        <Button onPress={() => void chooseCollection({})}>{t('collections.blocked.showSample')}</Button>
      </div>
    </section>
  );
}
