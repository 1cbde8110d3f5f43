import { LANGUAGES, type Language } from '../engine/text/languages.ts';
import { Select } from '../ui/Select.tsx';
import { useTranslation } from '../ui/useTranslation.ts';

/** The language of a collection's texts. */
export function LanguageSelect(props: { value: Language; onChange: (language: Language) => unknown }) {
  const { t, language } = useTranslation();
  const names = new Intl.DisplayNames(language, { type: 'language' });
  const options = LANGUAGES.map((value) => ({ value, label: names.of(value) ?? value }));
  return <Select label={t('settings.language')} options={options} {...props} />;
}
