import { useLayoutEffect, type FC } from 'react';
import { I18nProvider } from 'react-aria-components';
import { useCollection } from '../../state/collections/open.ts';
import { useSetup } from '../../state/setup.ts';
import { TextLanguage } from '../../ui/text-language.ts';
import { useTranslation } from '../../ui/useTranslation.ts';

/** The tab's title names the view. */
function Title() {
  const { t } = useTranslation();
  const view = useSetup((setup) => setup.view);
  const title = t('access.title', { view: t(`shell.views.${view}`), site: t('shell.title') });
  useLayoutEffect(() => void (document.title = title), [title]);
  return null;
}

/** Renders the whole page again when the language changes, and tells the browser and react-aria of it. */
export function Localised({ page: Page }: { page: FC }) {
  const { language } = useTranslation();
  // A matrix does not say what language its terms are in.
  const ofTexts = useCollection(({ open }) =>
    open?.summary.kind === 'text' ? open.summary.analysis.language : undefined,
  );
  useLayoutEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <I18nProvider locale={language}>
      <Title />
      <TextLanguage value={ofTexts}>
        <Page />
      </TextLanguage>
    </I18nProvider>
  );
}
