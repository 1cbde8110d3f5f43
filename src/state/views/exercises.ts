import { toParams, type Params, type Take } from '../params.ts';

export interface ExercisesSetup {
  seed: string | undefined;
}

export const readExercises = (take: Take): ExercisesSetup => ({ seed: take('seed', String) });

export const writeExercises = (setup: ExercisesSetup): Params => toParams(setup);
