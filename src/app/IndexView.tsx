import type { ReactNode } from 'react';
import { Concepts } from '../features/inside/Concepts.tsx';
import { Dictionary } from '../features/inside/Dictionary.tsx';
import { Matrix } from '../features/inside/Matrix.tsx';
import { Merging } from '../features/inside/Merging.tsx';
import { NormalForms } from '../features/inside/NormalForms.tsx';
import { Sections } from '../features/inside/Sections.tsx';
import { Sets } from '../features/inside/Sets.tsx';
import { TextToTerms } from '../features/inside/TextToTerms.tsx';
import { ModelBar } from '../features/model/ModelBar.tsx';
import type { Section } from '../state/views/inside.ts';

const PARTS: Record<Section, ReactNode> = {
  text: <TextToTerms />,
  dictionary: <Dictionary />,
  matrix: <Matrix />,
  merging: <Merging />,
  sets: <Sets />,
  forms: <NormalForms modelBar={<ModelBar />} />,
  concepts: <Concepts />,
};

export default function IndexView() {
  return <Sections parts={PARTS} />;
}
