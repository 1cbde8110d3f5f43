export const Exercises = () => null;
