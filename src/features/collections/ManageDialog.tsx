import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { classicOf } from '../../state/collections/find.ts';
import { deleteCollection, exportCollection, renameCollection } from '../../state/collections/manage.ts';
import { useCollection } from '../../state/collections/open.ts';
import { useSaved, type Saved } from '../../state/collections/store.ts';
import { closeDialog } from '../../state/dialog.ts';
import { Button } from '../../ui/Button.tsx';
import { dateAndTime } from '../../ui/format.ts';
import { Modal } from '../../ui/overlays.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

function SavedRow({ saved }: { saved: Saved }) {
  const { t } = useTranslation();
  const { id, name, size, savedAt } = saved;
  const isOpen = useCollection(({ open }) => open?.source.collection === id);
  const [isDoomed, setDoomed] = useState(false);

  function rename(input: HTMLInputElement) {
    const typed = input.value.trim();
    if (typed === '') input.value = name;
    else if (typed !== name) void renameCollection(id, typed);
  }

  return (
    <li className="saved-row">
      <input
        key={name}
        aria-label={t('collections.nameOf', { name })}
        defaultValue={name}
        readOnly={classicOf(id) !== undefined}
        onBlur={({ target }) => rename(target)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      <Button
        icon={Download}
        label={t('collections.export', { name })}
        onPress={() => void exportCollection(saved, isOpen)}
      />
      <Button icon={Trash2} label={t('collections.delete', { name })} onPress={() => setDoomed(!isDoomed)} />
      {isDoomed ? (
        <p className="row small" role="alert">
          {t('collections.deleteWarning')}
          <Button look="danger" onPress={() => void deleteCollection(id)}>
            {t('collections.deleteForGood')}
          </Button>
          <Button onPress={() => setDoomed(false)}>{t('common.cancel')}</Button>
        </p>
      ) : (
        <p className="muted small">
          {t('common.documents', { count: size })} · {dateAndTime(savedAt)}
        </p>
      )}
    </li>
  );
}

export function ManageDialog() {
  const { t } = useTranslation();
  const { list } = useSaved();
  return (
    <Modal title={t('collections.manageTitle')} onClose={closeDialog}>
      <p className="muted small">
        {t(list.length > 0 ? 'collections.manageAbout' : 'collections.noneSaved')}
      </p>
      <ul className="stack">
        {list.map((saved) => (
          <SavedRow key={saved.id} saved={saved} />
        ))}
      </ul>
    </Modal>
  );
}
