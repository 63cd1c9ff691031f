import type { Message, Value } from '@payoffwiki/messages';

/** What a value in YAML may be. */
export type Shape =
  | keyof typeof SCALARS
  | { readonly oneOf: readonly (string | number | null)[] }
  | { readonly anyOf: readonly Shape[] }
  | { readonly listOf: Shape }
  | { readonly mapOf: Shape }
  | Fields;

interface Fields {
  readonly fields: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  /** No other key is allowed. */
  readonly isClosed?: boolean;
}

const isText = (value: unknown): value is string => typeof value === 'string';

const SCALARS = {
  text: isText as (value: unknown) => boolean,
  number: (value: unknown): boolean => Number.isFinite(value),
  boolean: (value: unknown): boolean => typeof value === 'boolean',
  address: (value: unknown): boolean => isText(value) && URL.canParse(value),
  date: (value: unknown): boolean =>
    isText(value) && /^\d{4}-\d\d-\d\d(?:$|[T ])/.test(value) && !Number.isNaN(Date.parse(value)),
};

type Path = readonly (string | number)[];

export interface Misfit {
  readonly path: Path;
  readonly message: Message;
  /** The value is a number or a truth value that was put in quotes. */
  readonly fitsUnquoted?: boolean;
}

export function misfits(value: unknown, shape: Shape, path: Path = []): Misfit[] {
  const fitting = alternatives(shape).find((each) => isOfKind(value, each));
  if (fitting === undefined) return [wrongKind(value, shape, path)];
  if (typeof fitting === 'string') return [];
  const entries = (): [string, unknown][] => Object.entries(value as object);
  if ('listOf' in fitting) {
    return (value as unknown[]).flatMap((item, at) => misfits(item, fitting.listOf, [...path, at]));
  }
  if ('mapOf' in fitting) {
    return entries().flatMap(([key, item]) => misfits(item, fitting.mapOf, [...path, key]));
  }
  return 'fields' in fitting ? fieldMisfits(new Map(entries()), fitting, path) : [];
}

function fieldMisfits(values: ReadonlyMap<string, unknown>, shape: Fields, path: Path): Misfit[] {
  const name = path.join('.');
  const lacking = (shape.required ?? []).filter((key) => !values.has(key));
  const found = [...values].flatMap(([key, value]): Misfit[] => {
    if (Object.hasOwn(shape.fields, key)) return misfits(value, shape.fields[key]!, [...path, key]);
    if (!shape.isClosed) return [];
    const known: Value = { join: 'and', items: Object.keys(shape.fields) };
    return [
      { path: [...path, key], message: { key: 'shape.unknownKey', values: { name, key, known } } },
    ];
  });
  return found.concat(
    lacking.map((key): Misfit => ({
      path,
      message: { key: 'shape.lacksKey', values: { name, key } },
    })),
  );
}

function alternatives(shape: Shape): Shape[] {
  return typeof shape === 'object' && 'anyOf' in shape
    ? shape.anyOf.flatMap(alternatives)
    : [shape];
}

function isOfKind(value: unknown, shape: Shape): boolean {
  if (typeof shape === 'string') return SCALARS[shape](value);
  if ('oneOf' in shape) return shape.oneOf.some((choice) => choice === value);
  return typeof value === 'object' && value !== null && Array.isArray(value) === 'listOf' in shape;
}

function wrongKind(value: unknown, shape: Shape, path: Path): Misfit {
  const expected: Value = { join: 'or', items: alternatives(shape).flatMap(describe) };
  const values = { name: path.join('.'), expected };
  const isQuoted = isText(value) && /^(?:true|false|-?(?:0|[1-9]\d*)(?:\.\d+)?)$/.test(value);
  const fitsUnquoted = isQuoted && misfits(JSON.parse(value), shape).length === 0;
  const fitsQuoted = typeof value !== 'object' && alternatives(shape).includes('text');
  const key = fitsUnquoted ? 'shape.unquote' : fitsQuoted ? 'shape.quote' : 'shape.wrongKind';
  return { path, message: { key, values }, fitsUnquoted };
}

function describe(shape: Shape): Value[] {
  if (shape === 'boolean') return ['true', 'false'];
  if (typeof shape === 'string') return [{ key: `shape.${shape}` }];
  if ('oneOf' in shape) return shape.oneOf.map(String);
  return [{ key: 'listOf' in shape ? 'shape.list' : 'shape.settings' }];
}
