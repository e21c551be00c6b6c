// What labyrinth.wasm exports, of labyrinth.h. A pointer is a signed 32-bit number.

export type Pointer = number;
type Code = number;

export const Codes = { ok: 0, missingFile: 5, ioFailure: 6 } as const;
export const Renderings = { json: 0, summary: 1, svg: 2, png: 3 } as const;

export interface CApi {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(block: Pointer): void;
  lab_free(text: Pointer): void;
  lab_error_message(): Pointer;
  lab_code_name(code: Code): Pointer;

  host_options_new(): Pointer;
  lab_options_free(options: Pointer): void;
  lab_options_add_text(options: Pointer, name: Pointer, text: Pointer): void;
  lab_options_add_number(options: Pointer, name: Pointer, value: number): void;
  lab_options_add_flag(options: Pointer, name: Pointer, on: number): void;
  lab_options_add_cell(options: Pointer, name: Pointer, x: number, y: number): void;
  lab_options_add_rect(options: Pointer, name: Pointer, ...corners: number[]): void;
  lab_options_add_mask(options: Pointer, name: Pointer, w: number, h: number, mask: Pointer): void;
  lab_file_append(file: Pointer, bytes: Pointer, size: number): void;

  lab_map_parse(bytes: Pointer, size: number, name: Pointer, options: Pointer, map: Pointer): Code;
  lab_map_create(
    w: number,
    h: number,
    walls: Pointer,
    costs: Pointer,
    frame: Pointer,
    map: Pointer,
  ): Code;
  lab_map_free(map: Pointer): void;
  lab_map_width(map: Pointer): number;
  lab_map_height(map: Pointer): number;
  lab_map_format(map: Pointer): Pointer;
  lab_map_frame(map: Pointer): Pointer;
  lab_map_walls(map: Pointer, walls: Pointer, size: number): Code;
  lab_map_costs(map: Pointer, costs: Pointer, size: number): Code;
  lab_map_select(map: Pointer, cells: Pointer, options: Pointer, mask: Pointer, size: number): Code;
  lab_map_to_cell(map: Pointer, x: number, y: number, cell: Pointer): Code;
  lab_map_to_world(map: Pointer, x: number, y: number, point: Pointer): Code;

  lab_ask(question: Pointer, map: Pointer, options: Pointer, answer: Pointer): Code;
  lab_answer_free(answer: Pointer): void;
  lab_answer_render(answer: Pointer, rendering: number, text: Pointer, size: Pointer): Code;
  lab_answer_get(answer: Pointer, key: Pointer): Pointer;
  lab_value_count(value: Pointer): number;
  lab_value_field(value: Pointer): Pointer;
  lab_value_flow(value: Pointer): Pointer;
  lab_value_mask(value: Pointer): Pointer;

  lab_router_new(map: Pointer, options: Pointer, router: Pointer): Code;
  lab_router_free(router: Pointer): void;
  lab_router_prepare(router: Pointer, indexed: Pointer): Code;
  lab_router_route(
    router: Pointer,
    from: Pointer,
    to: Pointer,
    cost: Pointer,
    moves: Pointer,
    capacity: number,
    count: Pointer,
  ): Code;
  lab_router_ask(router: Pointer, ends: Pointer, answer: Pointer): Code;

  lab_judge(
    problem: Pointer,
    cases: Pointer,
    casesSize: number,
    options: Pointer,
    text: Pointer,
    size: Pointer,
  ): Code;
  lab_generate(family: Pointer, options: Pointer, text: Pointer, size: Pointer): Code;
  lab_definitions(text: Pointer, size: Pointer): Code;
}
