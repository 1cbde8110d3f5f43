import { FolderOpen, Library, ListChecks, Pencil, Save, Table2, TextInitial } from 'lucide-react';
import CATALOGUE from '../../content/catalogue.json';
import { OPENING_SAMPLE, SAMPLES } from '../../content/samples/index.ts';
import { keep, nameOf } from '../../state/collections/edits.ts';
import { classicOf } from '../../state/collections/find.ts';
import { createCollection } from '../../state/collections/manage.ts';
import { useCollection } from '../../state/collections/open.ts';
import { listSaved, useSaved } from '../../state/collections/store.ts';
import { showDialog } from '../../state/dialog.ts';
import { chooseCollection } from '../../state/navigate.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem, MenuSection } from '../../ui/overlays.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import './collections.css';

export function CollectionMenu() {
  const { t } = useTranslation();
  const open = useCollection((state) => state.open);
  const { list } = useSaved();
  const own = list.filter(({ id }) => !classicOf(id));
  const current = open?.sample ?? open?.source.collection;
  const isBorrowed = open && (open.source.data ?? open.source.url) !== undefined;

  const trigger = (
    <Button icon={Library} opens className="collection-button" onPressStart={() => void listSaved()}>
      <span className="visually-hidden">{t('collections.label')}: </span>
      <span className="clip">{open ? nameOf(open) : t('collections.choose')}</span>
    </Button>
  );
  return (
    <Menu trigger={trigger} className="collection-menu">
      <MenuSection title={t('collections.samples')}>
        {(Object.keys(SAMPLES) as 'birds'[]).map((id) => (
          <MenuItem
            key={id}
            title={t(`samples.${id}.name`)}
            detail={t(`samples.${id}.description`)}
            current={id === current}
            onAction={() => chooseCollection(id === OPENING_SAMPLE ? {} : { collection: id })}
          />
        ))}
      </MenuSection>
      <MenuSection title={t('collections.classics')}>
        {CATALOGUE.map(({ id, name, size }) => (
          <MenuItem
            key={id}
            title={`${name} · ${t('common.documents', { count: size })}`}
            detail={t(`collections.catalogue.${id as 'cisi'}`)}
            current={id === current}
            onAction={() => chooseCollection({ collection: id })}
          />
        ))}
      </MenuSection>
      <MenuSection title={t('collections.yours')}>
        <MenuItem
          icon={<FolderOpen />}
          title={t('collections.import')}
          onAction={() => showDialog('import')}
        />
        <MenuItem
          icon={<Table2 />}
          title={t('collections.newMatrix')}
          onAction={() => createCollection('matrix', t('collections.newMatrixName'))}
        />
        <MenuItem
          icon={<TextInitial />}
          title={t('collections.newTexts')}
          onAction={async () =>
            (await createCollection('texts', t('collections.newTextsName'))) && showDialog('edit')
          }
        />
        {open && (
          <MenuItem icon={<Pencil />} title={t('collections.edit')} onAction={() => showDialog('edit')} />
        )}
        {isBorrowed && <MenuItem icon={<Save />} title={t('collections.keep')} onAction={() => keep()} />}
        {list.length > 0 && (
          <MenuItem
            icon={<ListChecks />}
            title={t('collections.manage')}
            onAction={() => showDialog('manage')}
          />
        )}
        {own.map(({ id, name, size }) => (
          <MenuItem
            key={id}
            title={name}
            detail={t('common.documents', { count: size })}
            current={id === current}
            onAction={() => chooseCollection({ collection: id, name })}
          />
        ))}
      </MenuSection>
    </Menu>
  );
}
