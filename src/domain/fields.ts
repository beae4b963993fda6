import { FullsendError } from './errors.js';

/** Typed access to JSON from outside. A value of the wrong type gives an error that names its path. */
export class Fields {
  constructor(
    private readonly value: unknown,
    private readonly origin: { name: string; remedy: string },
    private readonly path: readonly string[] = [],
  ) {}

  at(...keys: string[]): Fields {
    const value = keys.reduce(
      (parent, key) => (parent as Record<string, unknown> | null | undefined)?.[key],
      this.value,
    );
    return new Fields(value, this.origin, [...this.path, ...keys]);
  }

  optional(...keys: string[]): Fields | undefined {
    const field = this.at(...keys);
    return field.value === undefined || field.value === null ? undefined : field;
  }

  /** For a reader that is lenient itself. */
  raw(): unknown {
    return this.value;
  }

  text(): string {
    return typeof this.value === 'string' ? this.value : this.refuse('text');
  }

  id(): number {
    const { value } = this;
    return typeof value === 'number' && Number.isSafeInteger(value) && value > 0
      ? value
      : this.refuse('a positive whole number');
  }

  flag(): boolean {
    return typeof this.value === 'boolean' ? this.value : this.refuse('true or false');
  }

  oneOf<const Choice extends string>(...choices: Choice[]): Choice {
    const text = this.text().toLowerCase();
    return choices.find((choice) => choice === text) ?? this.refuse(`one of ${choices.join(', ')}`);
  }

  items(): Fields[] {
    return Array.isArray(this.value)
      ? this.value.map((_, index) => this.at(String(index)))
      : this.refuse('a list');
  }

  private refuse(expected: string): never {
    const fault = this.value === undefined ? 'is missing' : `is not ${expected}`;
    throw new FullsendError(
      `${this.origin.name} is malformed: \`${this.path.join('.')}\` ${fault}.`,
      this.origin.remedy,
    );
  }
}
