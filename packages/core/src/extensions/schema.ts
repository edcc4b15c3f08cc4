interface SchemaIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

type SchemaResult<Output> =
  | { readonly value: Output; readonly issues?: undefined }
  | { readonly issues: readonly SchemaIssue[] };

/**
 * A [Standard Schema](https://standardschema.dev) that can also give its JSON Schema, as those of
 * Zod 4 do.
 */
export interface Schema<Output = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => SchemaResult<Output> | Promise<SchemaResult<Output>>;
    readonly jsonSchema: {
      readonly input: (options: { readonly target: 'draft-2020-12' }) => Record<string, unknown>;
    };
  };
}

/** What is wrong with one part of a value. `path` is like `items[0].id`, or empty for the whole. */
export interface SchemaProblem {
  path: string;
  message: string;
}

export function problemsOf(issues: readonly SchemaIssue[]): SchemaProblem[] {
  return issues.map(({ path = [], message }) => {
    const keys = path.map((step) => (typeof step === 'object' ? step.key : step));
    const steps = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
    return { path: steps.join('').replace(/^\./, ''), message };
  });
}

/** The JSON Schema of what a widget may write. */
export const jsonSchemaOf = (schema: Schema): Record<string, unknown> =>
  schema['~standard'].jsonSchema.input({ target: 'draft-2020-12' });
