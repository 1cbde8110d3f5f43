export const formatMessages = {};
