// The gallery: the maps in examples/, and some from `generate`.

import crates from "examples/crates.txt";
import tomb from "examples/crypt/2-tomb.txt";
import dungeon from "examples/dungeon.txt";
import keep from "examples/keep.txt";
import level from "examples/level.tmx";
import marsh from "examples/marsh.txt";
import puzzle from "examples/puzzle.jpg";
import ridge from "examples/ridge.txt";
import towers from "examples/towers.txt";
import warehouseImage from "examples/warehouse.png";
import warehouse from "examples/warehouse.yaml";
import { type Lane, valueIn } from "./lane";
import type { Draft } from "./model/draft";
import { type Settings, withUse } from "./model/settings";
import { type Source, sourceOf, sourceOfText } from "./model/source";
import type { Recipe } from "./worker/tasks";

type Bytes = Uint8Array<ArrayBuffer>;

export interface Example {
  readonly title: string;
  readonly question: string;
  /** Of files, the first is the map. */
  readonly map: Recipe | Readonly<Record<string, Bytes>>;
  readonly settings: Settings;
}

/** From phrases such as "door D d". */
export const typed = (...phrases: string[]): Settings =>
  phrases
    .map((phrase) => phrase.split(" "))
    .reduce<Settings>((all, [key = "", ...words]) => withUse(all, key, words), {});

const recipe = (family: string, ...phrases: string[]): Recipe => ({
  family,
  settings: typed(...phrases),
});

const example = (
  title: string,
  question: string,
  map: Example["map"],
  ...phrases: string[]
): Example => ({ title, question, map, settings: typed(...phrases) });

export const FIRST_EXAMPLE = example(
  "Marsh, ice, doors and keys",
  "route",
  { "keep.txt": keep },
  ...["weighted", "ice ~", "door D d", "door A a"],
);

/** A square map whose corners are joined, which suits all three problems. */
export const JUDGE_CASE = recipe("braid", "size 26x26", "seed 4");

export const EXAMPLES: readonly Example[] = [
  FIRST_EXAMPLE,
  example("Slides and a wall jump", "route", { "ridge.txt": ridge }, "slides 2", "jumpEnergy 1"),
  example(
    "Can the player get stuck?",
    "stuck",
    { "tomb.txt": tomb },
    ...["ice ~", "arrows", "door D d", "lock L", "lockKey k"],
  ),
  example(
    "Where may a tower stand?",
    "placements",
    { "towers.txt": towers },
    ...["from A", "from B", "to G", "footprint 2x2", "each"],
  ),
  example(
    "A flow field over a marsh",
    "distance",
    { "marsh.txt": marsh },
    ...["cost ~ 4", "cost T 2", "distance.to G"],
  ),
  example("The smallest blocking square", "block", { "dungeon.txt": dungeon }),
  example("The choke points of a Tiled level", "cut", { "level.tmx": level }, "margin 5"),
  example("The widest crate that fits", "clearance", { "crates.txt": crates }),
  example(
    "A round robot on a ROS map",
    "route",
    { "warehouse.yaml": warehouse, "warehouse.png": warehouseImage },
    ...["from 0m,0m", "to 12.5m,5m", "radius 0.3m", "diagonal", "keepAway 0.5m", "smooth"],
  ),
  example("A picture of a maze", "route", { "puzzle.jpg": puzzle }, "diagonal"),
  example("Distances in a cave", "distance", recipe("caves", "size 200x120", "seed 3"), "diagonal"),
  example("Sealed pockets", "walls", recipe("noise", "size 48x28", "density 0.36"), "pockets"),
  example("A maze of a million cells", "route", recipe("maze", "size 1301x771", "corridor 4")),
  example("The Minotaur's labyrinth", "minotaur", JUDGE_CASE),
  example("The phone on the mountaintop", "banana", recipe("rooms", "size 52x35", "seed 2")),
  example("A blank page", "route", recipe("open", "size 32x20")),
];

/** The files that the page carries. Nobody else has them, so they are saved with their map. */
const embedded = new WeakSet<Blob>();

export const isEmbedded = (file: Blob): boolean => embedded.has(file);

const isRecipe = (map: Example["map"]): map is Recipe => "family" in map;

export async function generated(lane: Lane, recipe: Recipe): Promise<Source> {
  return sourceOfText(`${recipe.family}.txt`, valueIn(await lane.run("generate", recipe)));
}

export async function draftOf(lane: Lane, { question, map, settings }: Example): Promise<Draft> {
  if (isRecipe(map)) return { source: await generated(lane, map), question, settings };
  const files = new Map(Object.entries(map).map(([name, bytes]) => [name, new Blob([bytes])]));
  for (const file of files.values()) embedded.add(file);
  return { source: await sourceOf(files, Object.keys(map)[0] ?? ""), question, settings };
}
