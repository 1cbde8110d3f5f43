import { ExternalLink, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { addressOfSetup } from '../../state/history.ts';
import { goTo } from '../../state/navigate.ts';
import { parseParams } from '../../state/params.ts';
import { useSetup } from '../../state/setup.ts';
import { DEFAULT_SLIDES } from '../../state/views/slides.ts';
import { useTranslation } from '../../ui/useTranslation.ts';
import './slides.css';
import { useRootData } from './useRootData.ts';

/** All that an embed has for a header. It has no history, so it offers a way back to its start. */
export function EmbedBar() {
  const { t } = useTranslation();
  const [start] = useState(() => parseParams(location.hash));
  const fullPage = useSetup((setup) => addressOfSetup({ ...setup, slides: DEFAULT_SLIDES }));
  useRootData('slides', 'embed');
  useRootData(
    'theme',
    useSetup(({ slides }) => slides.theme),
  );
  return (
    <header className="embed-bar">
      <h1 className="visually-hidden">Softbool</h1>
      <button onClick={() => void goTo(start)}>
        <RotateCcw aria-hidden /> {t('slides.embed.reset')}
      </button>
      <a href={fullPage} target="_blank" rel="noreferrer">
        <ExternalLink aria-hidden /> {t('slides.embed.fullPage')}
      </a>
    </header>
  );
}
