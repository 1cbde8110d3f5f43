/** For `memo`, where props are plain data that the worker sends anew with every answer. Functions are not compared. */
export const sameContent = <Props extends object>(before: Props, after: Props) =>
  (Object.keys({ ...before, ...after }) as (keyof Props)[]).every(
    (name) => before[name] === after[name] || JSON.stringify(before[name]) === JSON.stringify(after[name]),
  );
