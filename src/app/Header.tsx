import { Share2 } from 'lucide-react';
import { CollectionMenu } from '../features/collections/CollectionMenu.tsx';
import { LanguageMenu } from '../features/language/LanguageMenu.tsx';
import { EmbedBar } from '../features/slides/EmbedBar.tsx';
import { PresentToggle } from '../features/slides/PresentToggle.tsx';
import { ThemeToggle } from '../features/theme/ThemeToggle.tsx';
import { useCollection } from '../state/collections/open.ts';
import { showDialog } from '../state/dialog.ts';
import { setSetup, useSetup, VIEWS } from '../state/setup.ts';
import { Button } from '../ui/Button.tsx';
import icon from '../ui/icon.svg';
import { useTranslation } from '../ui/useTranslation.ts';
import { focusPart } from './focus.ts';
import './Header.css';

export function Header() {
  const { t } = useTranslation();
  const current = useSetup(({ view }) => view);
  const isOpen = useCollection(({ open }) => open !== undefined);
  const isEmbed = useSetup(({ slides }) => slides.embed !== undefined);
  if (isEmbed) return <EmbedBar />;
  return (
    <header className="header">
      <button className="skip" onClick={() => focusPart(document.querySelector('main'))}>
        {t('access.skip')}
      </button>
      <h1>
        <img src={icon} alt="" /> <span className="header-name">Softbool</span>
      </h1>
      <nav aria-label={t('shell.views.label')}>
        {VIEWS.map((view) => (
          <button key={view} aria-current={view === current && 'page'} onClick={() => setSetup({ view })}>
            {t(`shell.views.${view}`)}
          </button>
        ))}
      </nav>
      <div className="header-tools">
        <CollectionMenu />
        <Button
          look="quiet"
          icon={Share2}
          label={t('share.title')}
          isDisabled={!isOpen}
          onPress={() => showDialog('share')}
        >
          <span className="wide-only">{t('share.title')}</span>
        </Button>
        <PresentToggle />
        <LanguageMenu />
        <ThemeToggle />
      </div>
    </header>
  );
}
