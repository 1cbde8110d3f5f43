export const COMPARE_QUESTIONS = {};
