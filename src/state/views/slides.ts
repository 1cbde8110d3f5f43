import { flag, toParams, type Params, type Take } from '../params.ts';

export interface SlidesSetup {
  present: boolean;
}

export const readSlides = (take: Take): SlidesSetup => ({ present: take('present', flag) ?? false });

export const writeSlides = ({ present }: SlidesSetup): Params => toParams({ present: present || undefined });
