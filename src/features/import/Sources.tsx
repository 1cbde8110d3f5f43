import { FolderOpen } from 'lucide-react';
import { useState, type FormEvent } from 'react';
import { LIMITS } from '../../engine/formats/limits.ts';
import { importAddress } from '../../state/collections/import.ts';
import { AddressField } from '../../ui/AddressField.tsx';
import { Button } from '../../ui/Button.tsx';
import { FilePicker } from '../../ui/FilePicker.tsx';
import { short } from '../../ui/format.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { importFrom, importText } from './dropped.ts';

const submit = (action: () => Promise<void>) => (event: FormEvent) => {
  event.preventDefault();
  void action();
};

/** The four ways in: drop, pick, paste, or give an address. */
export function Sources({ hidden }: { hidden: boolean }) {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const [address, setAddress] = useState('');
  return (
    <div className="stack import-sources" hidden={hidden}>
      <div className="drop-area">
        <FolderOpen aria-hidden />
        <p>{t('import.dropPrompt')}</p>
        <div className="row">
          <FilePicker look="primary" onPick={importFrom} label={t('import.pickFiles')} />
          <FilePicker look="outline" onPick={importFrom} label={t('import.pickFolder')} folder />
        </div>
        <p className="muted small">
          {t('import.formats', { megabytes: LIMITS.bytes / 2 ** 20, documents: short(LIMITS.documents) })}
        </p>
      </div>
      <form onSubmit={submit(() => importText(text))}>
        <label className="field">
          {t('import.paste')}
          <textarea rows={3} value={text} onChange={({ target }) => setText(target.value)} />
        </label>
        <Button type="submit" isDisabled={text.trim() === ''}>
          {t('import.readText')}
        </Button>
      </form>
      <form onSubmit={submit(() => importAddress(address))}>
        <AddressField label={t('import.address')} value={address} onChange={setAddress} />
        <Button type="submit" isDisabled={address.trim() === ''}>
          {t('import.fetch')}
        </Button>
      </form>
    </div>
  );
}
