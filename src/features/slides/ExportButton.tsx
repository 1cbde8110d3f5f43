import { Download } from 'lucide-react';
import { lazy, memo, Suspense } from 'react';
import { Boundary } from '../../ui/Boundary.tsx';
import { Button } from '../../ui/Button.tsx';
import { Popover } from '../../ui/overlays.tsx';
import type { ExportProps } from '../../ui/Panel.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

const ExportChoices = lazy(() => import('./ExportChoices.tsx'));

/** It reads the panel only when it is opened, so it never renders again under a slider. */
export const ExportButton = memo(function ExportButton({ files, ...props }: ExportProps) {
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
          {files}
        </Suspense>
      </Boundary>
    </Popover>
  );
});
