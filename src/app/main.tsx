import '@fontsource/source-serif-4/600.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { useVisit } from '../features/exercises/setup.ts';
import { Localised } from '../features/language/Localised.tsx';
import { Renewal } from '../features/renewal/Renewal.tsx';
import { followLink } from '../state/history.ts';
import { openLanguage } from '../state/language.ts';
import { watchForRenewal } from '../state/renewal/renew.ts';
import '../ui/base.css';
import { App } from './App.tsx';
import { keepFocus } from './focus.ts';

watchForRenewal(() => {
  const { received, classList, isReading } = useVisit.getState();
  return received.length > 0 || classList !== '' || isReading;
});

keepFocus();
followLink();

// The collection opens meanwhile, but nothing is drawn before the language is there, so that no other text flashes.
void openLanguage().then(
  () =>
    createRoot(document.getElementById('root')!).render(
      <StrictMode>
        <Renewal />
        <Localised page={App} />
      </StrictMode>,
    ),
  () => document.body.append(document.querySelector<HTMLTemplateElement>('#unloaded')!.content),
);
