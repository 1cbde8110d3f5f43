import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useSummary } from '../../state/collections/open.ts';
import { SECTIONS, type Section } from '../../state/views/inside.ts';
import { Boundary } from '../../ui/Boundary.tsx';
import './inside.css';
import { Nothing } from './parts.tsx';
import { setInside, useInside } from './setup.ts';

/** Only the chosen part is mounted, so only it asks the worker. */
export function Sections({ parts }: { parts: Record<Section, ReactNode> }) {
  const { t } = useTranslation();
  const { size } = useSummary();
  const section = useInside('section');
  return (
    <Tabs
      className="inside"
      selectedKey={section}
      onSelectionChange={(key) => setInside({ section: key as Section })}
    >
      <TabList className="inside-tabs" aria-label={t('inside.sections.label')}>
        {SECTIONS.map((id, i) => (
          <Tab key={id} id={id} className="inside-tab">
            <span aria-hidden>{i + 1}</span>
            {t(`inside.sections.${id}`)}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={section} id={section} className="inside-part">
        <Boundary>{size === 0 ? <Nothing>{t('inside.noDocuments')}</Nothing> : parts[section]}</Boundary>
      </TabPanel>
    </Tabs>
  );
}
