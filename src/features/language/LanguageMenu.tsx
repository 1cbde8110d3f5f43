export const LanguageMenu = () => null;
