// The library's own account of its questions, which drives everything else here.

export interface OptionDefinition {
  readonly name: string;
  /** As the program spells it, such as "--jump-energy". */
  readonly flag: string;
  readonly type: string;
  /** The type of its second value, if it takes two. */
  readonly second: string | null;
  readonly repeats: boolean;
  readonly takesMetres: boolean;
  readonly valueName: string | null;
  readonly default: string | null;
  readonly choices: readonly string[] | null;
  readonly range: readonly [least: number, most: number] | null;
  readonly group: string;
  readonly help: string;
}

export interface Shape {
  readonly type: string;
  readonly optional: boolean;
  readonly words?: readonly string[];
  readonly item?: Shape;
  readonly record?: string;
  readonly keys?: readonly KeyDefinition[];
}

export interface KeyDefinition extends Shape {
  /** As in the program's JSON. */
  readonly name: string;
  /** The option without which it is absent. */
  readonly needs?: string;
}

export interface CallDefinition {
  readonly name: string;
  readonly summary: string;
  readonly operand: OptionDefinition | null;
  readonly options: readonly string[];
  readonly required: readonly string[];
}

export interface QuestionDefinition extends CallDefinition {
  readonly keys: readonly KeyDefinition[];
  /** An option that makes the answer one of other keys. */
  readonly variant: { readonly option: string; readonly keys: readonly KeyDefinition[] } | null;
}

export interface Definitions {
  readonly version: string;
  readonly options: { readonly [name: string]: OptionDefinition };
  readonly questions: readonly QuestionDefinition[];
  readonly load: CallDefinition;
  readonly router: CallDefinition;
  readonly judge: CallDefinition;
  readonly generate: CallDefinition;
}

type RawOption = Omit<OptionDefinition, "flag" | "takesMetres" | "valueName"> & {
  takes_metres: boolean;
  value_name: string | null;
};
type Raw<Call> = Omit<Call, "options" | "operand"> & {
  options: RawOption[];
  operand: RawOption | null;
};
type RawDefinitions = { version: string; questions: Raw<QuestionDefinition>[] } & Record<
  "load" | "router" | "judge" | "generate",
  Raw<CallDefinition>
>;

export function camelCase(name: string): string {
  return name.replace(/[-_](.)/g, (_, letter: string) => letter.toUpperCase());
}

function optionOf({ name, takes_metres, value_name, ...rest }: RawOption): OptionDefinition {
  const spelled = { name: camelCase(name), flag: `--${name}` };
  return { ...spelled, takesMetres: takes_metres, valueName: value_name, ...rest };
}

/** Reads the JSON of the C API's `lab_definitions`. */
export function readDefinitions(json: string): Definitions {
  const raw: RawDefinitions = JSON.parse(json);
  const options: Record<string, OptionDefinition> = Object.create(null);
  const callOf = (call: Raw<CallDefinition>): CallDefinition => {
    const own = call.options.map(optionOf);
    for (const option of own) options[option.name] ??= option;
    return {
      ...call,
      operand: call.operand && optionOf(call.operand),
      options: own.map(({ name }) => name),
      required: call.required.map(camelCase),
    };
  };
  return {
    version: raw.version,
    options,
    questions: raw.questions.map((question) => ({ ...question, ...callOf(question) })),
    load: callOf(raw.load),
    router: callOf(raw.router),
    judge: callOf(raw.judge),
    generate: callOf(raw.generate),
  };
}
