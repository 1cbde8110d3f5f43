/**
 * An id as one field of a TREC file. Spaces part the fields, # starts a comment and a last comma or semicolon
 * reads as a separator, so they are escaped as in a URL. So is %, to keep ids apart.
 */
export const trecField = (value: string | number) =>
  String(value).replace(/[\s%]|^#|[,;]$/g, encodeURIComponent) || '%';
