import { Download, Maximize } from 'lucide-react';
import { useMemo, useRef } from 'react';
import { offerDownload } from '../../state/offer-download.ts';
import { tell } from '../../state/messages.ts';
import { Button } from '../../ui/Button.tsx';
import { addressOfPicture, PICTURE_FILES } from '../../ui/picture/files.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import { MOST_BYTES, qrCode } from './qr.ts';

export function QrCode({ link }: { link: string }) {
  const { t } = useTranslation();
  const image = useRef<HTMLImageElement>(null);
  const code = useMemo(() => qrCode(link), [link]);
  if (!code) {
    return (
      <p className="callout problem" role="alert">
        {t('slides.qr.tooLong', { length: link.length, most: MOST_BYTES })}
      </p>
    );
  }
  const save = (ending: string, making: Promise<Blob>) =>
    making.then(
      (file) => offerDownload(file, `softbool-qr.${ending}`),
      () => tell({ key: 'slides.export.failed' }),
    );
  return (
    <>
      <img
        ref={image}
        className="share-qr"
        src={addressOfPicture(code.svg)}
        alt={t('slides.qr.alt')}
        onClick={() => document.fullscreenElement && void document.exitFullscreen()}
      />
      {code.isDense && <p className="callout">{t('slides.qr.dense')}</p>}
      <div className="row share-qr-tools">
        {document.fullscreenEnabled && (
          <Button icon={Maximize} onPress={() => void image.current!.requestFullscreen()}>
            {t('slides.qr.fullScreen')}
          </Button>
        )}
        {PICTURE_FILES.map(([ending, fileOf]) => (
          <Button key={ending} icon={Download} onPress={() => void save(ending, fileOf(code.svg))}>
            {ending.toUpperCase()}
          </Button>
        ))}
      </div>
    </>
  );
}
