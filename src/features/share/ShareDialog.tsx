import { Download } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { exportCollection, exportedFile } from '../../state/collections/manage.ts';
import type { OpenCollection } from '../../state/collections/open.ts';
import { pack } from '../../state/collections/packed.ts';
import { closeDialog } from '../../state/dialog.ts';
import { isOnDisk, useWebCopy, webAddress } from '../../state/page-address.ts';
import type { Source } from '../../state/setup.ts';
import { DEFAULT_SLIDES } from '../../state/views/slides.ts';
import { AddressField } from '../../ui/AddressField.tsx';
import { Button } from '../../ui/Button.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Modal } from '../../ui/overlays.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { Embedding } from './Embedding.tsx';
import { linkTo } from './links.ts';
import { QrCode } from './QrCode.tsx';
import { TakeAway } from './TakeAway.tsx';
import './share.css';

/** No file larger than this packs small enough for a link, so it is not tried. */
const WORTH_PACKING = 500_000;
const WAYS = ['link', 'qr', 'embed'] as const;

const isOnlyHere = () => ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

/** `about` says what the link holds, and `children` whatever goes with every way of sharing. */
function Ways({ source, about, children }: { source: Source; about: string; children?: ReactNode }) {
  const { t } = useTranslation();
  const [way, setWay] = useState<(typeof WAYS)[number]>('link');
  const webCopy = useWebCopy(({ address }) => address);
  return (
    <>
      <div className="row">
        <Segmented
          label={t('slides.ways.label')}
          value={way}
          options={WAYS.map((value) => ({ value, label: t(`slides.ways.${value}`) }))}
          onChange={setWay}
        />
      </div>
      {children}
      {(way === 'link' || children) && <p>{about}</p>}
      {isOnDisk() && (
        <>
          <AddressField
            label={t('ship.address')}
            value={webCopy}
            onChange={(address) => useWebCopy.setState({ address })}
          />
          {!webAddress() && <p className="muted small">{t('ship.onDisk')}</p>}
        </>
      )}
      {way === 'link' && <CopyField label={t('share.link')} text={linkTo(source)} />}
      {/* The audience's phones have no use for presenter mode. */}
      {way === 'qr' && <QrCode link={linkTo(source, { slides: DEFAULT_SLIDES })} />}
      {way === 'embed' && <Embedding source={source} />}
      {isOnlyHere() && <p className="muted small">{t('slides.onlyHere')}</p>}
    </>
  );
}

function LargeCollection({ open }: { open: OpenCollection }) {
  const { t } = useTranslation();
  const [address, setAddress] = useState('');
  const url = address.trim();
  return (
    <Ways source={url ? { url } : open.source} about={t(url ? 'share.byAddress' : 'share.byFile')}>
      <p>{t('share.large')}</p>
      <div>
        <Button icon={Download} onPress={() => void exportCollection(open, true)}>
          {t('share.download')}
        </Button>
      </div>
      <AddressField label={t('share.address')} value={address} onChange={setAddress} />
    </Ways>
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
  return <Ways source={{ data: packed.data }} about={t('share.packed')} />;
}

export default function ShareDialog({ open }: { open: OpenCollection }) {
  const { t } = useTranslation();
  return (
    <Modal title={t('share.title')} onClose={closeDialog}>
      {open.own ? <OwnCollection open={open} /> : <Ways source={open.source} about={t('share.plain')} />}
      <TakeAway />
    </Modal>
  );
}
