export const EVALUATE_QUESTIONS = {};
