import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { offerDownload } from '../../state/offer-download.ts';
import { tell } from '../../state/messages.ts';
import { Button } from '../../ui/Button.tsx';
import type { Subject } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import './ExportChoices.css';
import { offersOf, type Offer } from './offers.ts';

const NAME_LENGTH = 80;

function Row({ title, offer: { name, files, text } }: { title: string; offer: Offer }) {
  const { t } = useTranslation();
  const [isCopied, setCopied] = useState(false);
  const words = `${title} ${name}`.toLowerCase().match(/[\p{L}\p{N}∞]+(\.\d+)?/gu) ?? [];
  const stem = [...words.join('-')].slice(0, NAME_LENGTH).join('');

  const save = (ending: string, make: () => Promise<Blob>) =>
    make().then(
      (file) => offerDownload(file, `${stem}.${ending}`),
      () => tell({ key: 'slides.export.failed' }),
    );
  const copy = async (what: string) => {
    await navigator.clipboard.writeText(what);
    setCopied(true);
  };

  const label = name || t('slides.export.picture');
  return (
    <div className="export-row" role="group" aria-label={label}>
      <span className="clip">{label}</span>
      {text && (
        <Button
          icon={isCopied ? Check : Copy}
          onPress={() => void copy(text).catch(() => tell({ key: 'slides.noClipboard' }))}
        >
          {t(isCopied ? 'share.copied' : 'share.copy')}
        </Button>
      )}
      {files.map(([ending, make]) => (
        <Button key={ending} onPress={() => void save(ending, make)}>
          {ending === 'tex' ? 'LaTeX' : ending.toUpperCase()}
        </Button>
      ))}
    </div>
  );
}

export default function ExportChoices({ titleId, subject }: { titleId: string; subject: Subject }) {
  const { t } = useTranslation();
  const heading = document.getElementById(titleId)!;
  const [groups] = useState(() => offersOf(heading.closest('.panel')!, heading.textContent, subject));
  const offered = (['pictures', 'formulas', 'rankings'] as const).filter((kind) => groups[kind].length > 0);
  if (offered.length === 0) return <p className="muted small">{t('slides.export.nothing')}</p>;
  return offered.map((kind) => (
    <div key={kind} className="export-group">
      <h3>{t(`slides.export.${kind}`)}</h3>
      {groups[kind].map((offer, i) => (
        <Row key={i} title={heading.textContent} offer={offer} />
      ))}
    </div>
  ));
}
