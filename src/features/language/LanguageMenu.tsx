import { useTranslation } from 'react-i18next';
import { LOCALE_NAMES, LOCALES } from '../../content/locales/index.ts';
import { chooseLanguage } from '../../state/language.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem } from '../../ui/overlays.tsx';

export function LanguageMenu() {
  const { t, i18n } = useTranslation();
  const code = i18n.language.toUpperCase();
  return (
    <Menu
      trigger={
        <Button look="quiet" label={t('shell.language', { code })}>
          {code}
        </Button>
      }
    >
      {LOCALES.map((locale) => (
        <MenuItem
          key={locale}
          title={LOCALE_NAMES[locale]}
          lang={locale}
          current={locale === i18n.language}
          onAction={() => chooseLanguage(locale)}
        />
      ))}
    </Menu>
  );
}
