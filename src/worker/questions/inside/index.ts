export const INSIDE_QUESTIONS = {};
