import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { english } from '../content/locales/en/index.ts';
import { MESSAGES } from '../engine/problems.ts';

const translation = { ...english, problems: MESSAGES };

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof translation };
  }
}

void i18next.use(initReactI18next).init({
  lng: 'en',
  resources: { en: { translation } },
  // React escapes what it renders.
  interpolation: { escapeValue: false },
});
