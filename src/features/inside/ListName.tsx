import { t } from 'i18next';
import type { ListSource } from '../../engine/ranking/merges.ts';
import { QueryText } from './parts.tsx';

export const listName = (source: ListSource) =>
  source === 'all'
    ? t('inside.merge.all')
    : 'term' in source
      ? source.term
      : t('inside.merge.resultOf', { number: source.merge + 1 });

export const termOfList = (source: ListSource) =>
  source !== 'all' && 'term' in source ? source.term : undefined;

export const ListName = ({ source }: { source: ListSource }) =>
  termOfList(source) === undefined ? listName(source) : <QueryText text={listName(source)} room={30} />;
