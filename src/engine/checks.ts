// Checks on the options that scripts pass in. A wrong one is a programming error, hence a RangeError.

export const shown = (value: unknown) => (typeof value === 'string' ? `"${value}"` : String(value));

/** The defaults, overlaid with the options that are given. An unknown name is refused. */
export function withDefaults<Options extends object>(defaults: Options, options: object, what = 'option') {
  if (typeof options !== 'object' || options === null) {
    throw new RangeError(`Each ${what} must be given by name, in an object; got ${shown(options)}.`);
  }
  const result = { ...defaults } as Record<string, unknown>;
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(defaults, name)) {
      throw new RangeError(`Unknown ${what} "${name}". Use one of: ${Object.keys(defaults).join(', ')}.`);
    }
    if (value !== undefined) result[name] = value;
  }
  return result as Options;
}

export function checkRange(name: string, value: unknown, { min, max }: { min: number; max: number }) {
  if (typeof value !== 'number' || !(value >= min && value <= max)) {
    throw new RangeError(`${name} must be a number from ${min} to ${max}; got ${shown(value)}.`);
  }
}

export function checkChoice(name: string, value: unknown, choices: readonly unknown[]) {
  if (!choices.includes(value)) {
    throw new RangeError(`${name} must be one of ${choices.map(shown).join(', ')}; got ${shown(value)}.`);
  }
}
