import '@fontsource/source-serif-4/600.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Localised } from '../features/language/Localised.tsx';
import { openLanguage } from '../state/language.ts';
import '../ui/base.css';
import { App } from './App.tsx';

// Nothing is drawn before the language is there, so that English never flashes.
void openLanguage().then(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <Localised page={App} />
    </StrictMode>,
  ),
);
