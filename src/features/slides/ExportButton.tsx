import { Download } from 'lucide-react';
import { createContext, lazy, memo, Suspense, use, type ReactNode } from 'react';
import { Boundary } from '../../ui/Boundary.tsx';
import { Button } from '../../ui/Button.tsx';
import { Popover } from '../../ui/overlays.tsx';
import type { ExportProps } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

const ExportChoices = lazy(() => import('./ExportChoices.tsx'));

const Files = createContext<ReactNode>(null);
const CurrentFiles = () => use(Files);

const Offer = memo(function Offer(props: Omit<ExportProps, 'files'>) {
  const { t } = useTranslation();
  const label = t('slides.export.label');
  const trigger = (
    <Button
      look="quiet"
      className="panel-export"
      icon={Download}
      label={label}
      aria-describedby={props.titleId}
    />
  );
  return (
    <Popover trigger={trigger} label={label}>
      <Boundary>
        <Suspense>
          <ExportChoices {...props} />
          <CurrentFiles />
        </Suspense>
      </Boundary>
    </Popover>
  );
});

/** It reads the panel and its files only when it is opened, so a slider never renders the button again. */
export const ExportButton = ({ files, ...props }: ExportProps) => (
  <Files value={files}>
    <Offer {...props} />
  </Files>
);
