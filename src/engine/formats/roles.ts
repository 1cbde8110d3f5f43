import { normalise, unaccent } from '../text/normalise.ts';

/** What people and databases call each field, in order of preference, without case, accents or punctuation. */
const NAMES = {
  id: `id docid documentid docno corpusid pid key pmid eid identifier ид код идентификатор identificador
    no nr num number n номер doc docs document documents documento dokument документ документы filename file`,
  title: `title articletitle documenttitle ti headline heading название заголовок заглавие titol titulo titre
    titel titolo name subject`,
  abstract: `abstract abstractnote ab summary аннотация реферат resum resumen resume resumo riassunto
    zusammenfassung samenvatting sammanfattning`,
  text: `text fulltext body content contents текст содержание texto texte testo tekst contingut contenido
    contenu inhalt passage paragraph description описание descripcio descripcion`,
  keywords: 'keywords authorkeywords ключевыеслова paraulesclau palabrasclave',
  authors: 'authors author authornames автор авторы autor autors autores',
  source: 'sourcetitle publicationtitle journal journalbook source источник',
  year: 'year publicationyear date год any ano',
  topic: 'queryid qid topicid topic',
  query: 'booleanquery boolean query запрос consulta',
  grade: 'relevance grade rel score relevant judgment judgement label',
  term: 'term terms word words термин термины слово terme termes termino terminos',
};
export type Role = keyof typeof NAMES;

const ROLES = new Map(
  Object.entries(NAMES).flatMap(([role, names]) =>
    names.split(/\s+/).map((name, rank) => [name, { role: role as Role, rank }] as const),
  ),
);

const lookUp = (heading: string) =>
  heading.length > 40 ? undefined : ROLES.get(unaccent(normalise(heading)).replace(/[^\p{L}\p{N}]/gu, ''));

/** `boolean` is the query again, where its heading says that it is a Boolean one. */
export type Roles = Partial<Record<Role | 'boolean', number>>;

/** The position of the best heading for each role. */
export function rolesOf(headings: string[]) {
  const roles: Roles = {};
  const ranks = new Map<Role, number>();
  for (const [position, heading] of headings.entries()) {
    const found = lookUp(heading);
    if (!found || found.rank >= (ranks.get(found.role) ?? Infinity)) continue;
    ranks.set(found.role, found.rank);
    roles[found.role] = position;
    if (found.role === 'query' && /boolean/i.test(heading)) roles.boolean = position;
  }
  return roles;
}

export const hasRole = (heading: string, ...roles: Role[]) =>
  roles.some((role) => role === lookUp(heading)?.role);
