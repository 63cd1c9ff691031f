export interface Diagnostic {
  readonly endLine: number;
  readonly endColumn: number;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly rule: string;
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

export function errorAt(file: string, line: number, rule: string, message: string): Diagnostic {
  return { file, line, column: 1, endLine: line, endColumn: 1, rule, severity: 'error', message };
}
