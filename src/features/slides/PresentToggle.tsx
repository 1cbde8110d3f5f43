import { Presentation } from 'lucide-react';
import { useSetup } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';
import { useRootData } from './useRootData.ts';
import './slides.css';

const toggle = () => useSetup.setState(({ slides }) => ({ slides: { ...slides, present: !slides.present } }));

export function PresentToggle() {
  const { t } = useTranslation();
  const present = useSetup(({ slides }) => slides.present);
  useRootData('slides', present ? 'present' : undefined);
  return (
    <Button
      look="quiet"
      className="present-toggle"
      icon={Presentation}
      label={t('slides.present')}
      aria-pressed={present}
      onPress={toggle}
    />
  );
}
