import { useLayoutEffect, type FC } from 'react';
import { I18nProvider } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import './language.css';

/** Renders the whole page again when the language changes, and tells the browser and react-aria of it. */
export function Localised({ page: Page }: { page: FC }) {
  const { t, i18n } = useTranslation();
  useLayoutEffect(() => {
    document.documentElement.lang = i18n.language;
    document.title = t('shell.title');
  }, [t, i18n.language]);
  return (
    <I18nProvider locale={i18n.language}>
      <Page />
    </I18nProvider>
  );
}
