import { create } from 'zustand';
import type { Assignment } from '../../engine/exercises/assignment.ts';
import type { Received } from '../../engine/exercises/marks.ts';
import { useSetup } from '../../state/setup.ts';
import type { ExercisesSetup } from '../../state/views/exercises.ts';

export const useExercises = () => useSetup((setup) => setup.exercises);

export const setExercises = (change: Partial<ExercisesSetup>) =>
  useSetup.setState(({ exercises }) => ({ exercises: { ...exercises, ...change } }));

export const setAssignment = (change: Partial<Assignment>) =>
  setExercises({ assignment: { ...useSetup.getState().exercises.assignment, ...change } });

interface Visit {
  /** The question that was left for the playground, to come back to. */
  left: string | undefined;
  classList: string;
  received: Received[];
  isReading: boolean;
}

/** What outlasts a change of view, but not a reload. A class's names and marks are never stored. */
export const useVisit = create<Visit>(() => ({
  left: undefined,
  classList: '',
  received: [],
  isReading: false,
}));
