export const Lessons = () => null;
