import { LOCALE_NAMES, LOCALES } from '../../content/locales/index.ts';
import { chooseLanguage } from '../../state/language.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem } from '../../ui/overlays.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

export function LanguageMenu() {
  const { t, language } = useTranslation();
  const code = language.toUpperCase();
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
          current={locale === language}
          onAction={() => chooseLanguage(locale)}
        />
      ))}
    </Menu>
  );
}
