/**
 * Fills the gaps of a template such as "{name} wins". A gap with no value stays as it is.
 * @type {(template: string, values: Record<string, unknown>) => string}
 */
export const fillIn = (template, values) =>
  template.replace(/\{(\w+)\}/g, (gap, name) => String(values[name] ?? gap));
