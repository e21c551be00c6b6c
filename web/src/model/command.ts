// The command line that gives a request's answer, for a POSIX shell.

import type { Catalogue } from "./catalogue";
import type { Request } from "./request";
import type { Use } from "./settings";
import { stemOf } from "./source";

const quoted = (word: string): string =>
  /^[\w+,./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

const asOperand = (path: string): string => (path.startsWith("-") ? `./${path}` : path);

function phraseOf(flag: string, use: Use): string[] {
  const looksLikeAFlag = use.length === 1 && use[0]?.startsWith("--");
  return looksLikeAFlag ? [`${flag}=${use.map(quoted)}`] : [flag, ...use.map(quoted)];
}

export const caseName = (request: Request): string => `${stemOf(request.source.name)}.in`;

/** In phrases: the command with its map, then each flag with its words. */
export function commandOf(catalogue: Catalogue, request: Request): string[][] {
  const { question, source, given } = request;
  if (catalogue.question(question).isProblem) {
    return [["labyrinth", "judge", question, quoted(asOperand(caseName(request)))]];
  }
  const options = Object.entries(given).flatMap(([name, uses]) =>
    uses.map((use) => phraseOf(catalogue.option(name).flag, use)),
  );
  return [["labyrinth", question, quoted(asOperand(source.name))], ...options];
}
