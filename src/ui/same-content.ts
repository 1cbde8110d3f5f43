/** For `memo`, where props are plain data that the worker sends anew with every answer. Functions are not compared. */
export const sameContent = (before: object, after: object) =>
  JSON.stringify(before) === JSON.stringify(after);
