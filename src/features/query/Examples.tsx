import { memo } from 'react';
import { useCollection, useSummary } from '../../state/collections/open.ts';
import { showExample, topicQuery } from '../../state/navigate.ts';
import { openTopic } from '../../state/relevance.ts';
import { replaceQuery } from '../../state/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem, MenuSection } from '../../ui/overlays.tsx';
import { useTranslation } from '../../ui/useTranslation.ts';

const TOPICS_SHOWN = 100;

/** A sample's examples, and the Boolean queries of any collection's topics. */
export const Examples = memo(function Examples() {
  const { t } = useTranslation();
  const summary = useSummary();
  const sample = useCollection(({ open }) => open?.sample);
  const examples = useCollection(({ open }) => open?.examples);
  const topics = summary.topics
    .filter(({ query }) => query)
    .slice(0, TOPICS_SHOWN)
    .flatMap((topic) => {
      const query = topicQuery(topic.query, summary);
      return query ? { ...topic, query } : [];
    });

  return (
    <Menu trigger={<Button opens>{t('query.examples')}</Button>}>
      <MenuSection title={t('query.examples')}>
        {examples?.map(({ key, params }) => (
          <MenuItem
            key={key}
            title={t(`samples.${sample as 'birds'}.examples.${key as 'opening'}`)}
            detail={params.q}
            onAction={() => showExample(params)}
          />
        )) ?? (
          <MenuItem
            title={t('query.starter')}
            detail={summary.starter}
            onAction={() => replaceQuery(summary.starter)}
          />
        )}
      </MenuSection>
      {topics.length > 0 && (
        <MenuSection title={t('query.topics')}>
          {topics.map(({ id, text, query }) => (
            <MenuItem
              key={id}
              title={`${id}. ${text?.slice(0, 140) ?? ''}`}
              detail={query}
              onAction={() => {
                replaceQuery(query);
                openTopic(id);
              }}
            />
          ))}
        </MenuSection>
      )}
    </Menu>
  );
});
