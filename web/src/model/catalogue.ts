// The library's definitions, with the judge problems listed as if they were questions.

import type { Definitions, OptionDefinition } from "labyrinth-grid";
import { PROBLEMS } from "./problems";
import { optionOf } from "./settings";

export interface Question {
  readonly name: string;
  readonly summary: string;
  /** As the program takes them: those for reading the map are included. */
  readonly options: readonly string[];
  readonly required: readonly string[];
  readonly isProblem: boolean;
}

/** The page has one thread, whatever is asked. */
const OF_NO_USE = ["threads"];

export class Catalogue {
  readonly questions: readonly Question[];

  constructor(readonly definitions: Definitions) {
    const reading = definitions.load.options.filter(
      (name) => name !== "named" && this.isForReading(name),
    );
    const general = definitions.questions.map(({ name, summary, options, required }) => ({
      name,
      summary,
      options: [...new Set([...options, ...reading])].filter((one) => !OF_NO_USE.includes(one)),
      required,
      isProblem: false,
    }));
    const problems = [...PROBLEMS].map(([name, { summary, hasEnds }]) => ({
      name,
      summary,
      options: hasEnds ? ["from", "to", ...reading] : reading,
      required: [],
      isProblem: true,
    }));
    this.questions = [...general, ...problems];
  }

  question(name: string): Question {
    const found = this.questions.find((question) => question.name === name);
    if (!found) throw new Error(`there is no question ${name}`);
    return found;
  }

  /** Takes an option's name, or its key in the settings. */
  option(key: string): OptionDefinition {
    const found = this.definitions.options[optionOf(key)];
    if (!found) throw new Error(`there is no option ${key}`);
    return found;
  }

  /** The library names an option as `jumpEnergy: 1`, where the page has --jump-energy 1. */
  withFlags(message: string): string {
    return message.replace(/`(\w+):?( [^`]*)?`/g, (mention, name: string, value = "") => {
      const flag = this.definitions.options[name]?.flag;
      return flag ? flag + value : mention;
    });
  }

  /** Whether it says how a file is read. */
  isForReading(key: string): boolean {
    return this.option(key).group === this.option("format").group;
  }

  isTakenOnLoading(name: string): boolean {
    return this.definitions.load.options.includes(name);
  }

  /** The type of each word that follows the flag. */
  wordTypes(key: string): string[] {
    const { type, second } = this.option(key);
    if (type === "flag") return [];
    return second ? [type, second] : [type];
  }
}
