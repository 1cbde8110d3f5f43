import { useTranslation } from 'react-i18next';
import { LANGUAGES, type Language } from '../engine/text/languages.ts';
import { Select } from '../ui/Select.tsx';

/** The language of a collection's texts. */
export function LanguageSelect(props: { value: Language; onChange: (language: Language) => unknown }) {
  const { t, i18n } = useTranslation();
  const names = new Intl.DisplayNames(i18n.language, { type: 'language' });
  const options = LANGUAGES.map((value) => ({ value, label: names.of(value) ?? value }));
  return <Select label={t('settings.language')} options={options} {...props} />;
}
