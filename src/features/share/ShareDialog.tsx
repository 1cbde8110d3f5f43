import { Check, Copy, Download } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { exportCollection, exportedFile } from '../../state/collections/manage.ts';
import type { OpenCollection } from '../../state/collections/open.ts';
import { pack } from '../../state/collections/packed.ts';
import { closeDialog } from '../../state/dialog.ts';
import { LINK_VERSION } from '../../state/link.ts';
import { formatParams } from '../../state/params.ts';
import { currentParams, withoutSource } from '../../state/navigate.ts';
import type { Source } from '../../state/setup.ts';
import { AddressField } from '../../ui/AddressField.tsx';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/overlays.tsx';
import './share.css';

/** No file larger than this packs small enough for a link, so it is not tried. */
const WORTH_PACKING = 500_000;

const linkTo = (source: Source) =>
  `${location.href.replace(/#.*/, '')}#${formatParams({ ...withoutSource(currentParams()), v: `${LINK_VERSION}`, ...source })}`;

function Link({ link }: { link: string }) {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy() {
    // Where the clipboard is closed to the page, the selection is left for the user to copy.
    field.current!.select();
    await navigator.clipboard.writeText(link);
    setCopied(link);
  }

  return (
    <div className="share-link">
      <label className="field">
        {t('share.link')}
        <input ref={field} readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
      <Button
        look="primary"
        icon={copied === link ? Check : Copy}
        onPress={() => void copy().catch(() => undefined)}
      >
        {t(copied === link ? 'share.copied' : 'share.copy')}
      </Button>
    </div>
  );
}

function LargeCollection({ open }: { open: OpenCollection }) {
  const { t } = useTranslation();
  const [address, setAddress] = useState('');
  const url = address.trim();
  return (
    <>
      <p>{t('share.large')}</p>
      <div>
        <Button icon={Download} onPress={() => void exportCollection(open, true)}>
          {t('share.download')}
        </Button>
      </div>
      <AddressField label={t('share.address')} value={address} onChange={setAddress} />
      <Link link={linkTo(url ? { url } : open.source)} />
      <p className="muted small">{t(url ? 'share.byAddress' : 'share.byFile')}</p>
    </>
  );
}

/** The user's own collection exists only in this browser, so it has to travel too. */
function OwnCollection({ open }: { open: OpenCollection }) {
  const { t } = useTranslation();
  const [packed, setPacked] = useState<{ data: string | undefined }>();
  const { file, name } = open;
  useEffect(() => {
    const packing = async () => {
      const named = file.size < WORTH_PACKING && (await exportedFile(file, name, false));
      return named ? pack(named) : undefined;
    };
    void packing().then((data) => setPacked({ data }));
  }, [file, name]);

  if (!packed) return <p className="muted">{t('share.packing')}</p>;
  if (!packed.data) return <LargeCollection open={open} />;
  return (
    <>
      <p>{t('share.packed')}</p>
      <Link link={linkTo({ data: packed.data })} />
    </>
  );
}

export function ShareDialog({ open }: { open: OpenCollection }) {
  const { t } = useTranslation();
  return (
    <Modal title={t('share.title')} onClose={closeDialog}>
      {open.own ? (
        <OwnCollection open={open} />
      ) : (
        <>
          <p>{t('share.plain')}</p>
          <Link link={linkTo(open.source)} />
        </>
      )}
    </Modal>
  );
}
