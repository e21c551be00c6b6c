using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Labyrinth.Native;

/// <summary>The functions of labyrinth.h that this library calls.</summary>
internal static unsafe class Api
{
    public const int Ok = 0;
    public const int Stopped = 7;
    public const int SpellPascal = 2;

    private const string Library = "labyrinth";

    public delegate void WarningCallback(IntPtr context, IntPtr warning);
    public delegate int ProgressCallback(IntPtr context, double share);
    public delegate int FileCallback(IntPtr context, IntPtr path, IntPtr file);

    public enum Rendering { Json, Summary, Svg, Png }

    public enum Kind { Null, Boolean, Number, Text, List, Object, Mask }

    public readonly record struct Frame(double Resolution, Point Origin, double Yaw);

    /// <summary>As UTF-8 that ends in a null byte.</summary>
    public static byte[] Encode(string text, string name)
    {
        if (text is null) throw new ArgumentNullException(name);
        if (text.Contains('\0')) throw new ArgumentException("It holds a null character.", name);
        return Encoding.UTF8.GetBytes(text + '\0');
    }

    public static string Decode(IntPtr text) => Marshal.PtrToStringUTF8(text) ?? "";

    public static void Check(int code)
    {
        if (code != Ok) throw new LabyrinthException((ErrorCode)code, Decode(lab_error_message()));
    }

    [DllImport(Library)] public static extern IntPtr lab_error_message();
    [DllImport(Library)] public static extern IntPtr lab_version();
    [DllImport(Library)] public static extern void lab_free(IntPtr text);

    [DllImport(Library)] public static extern IntPtr lab_options_new();
    [DllImport(Library)] public static extern void lab_options_free(IntPtr options);
    [DllImport(Library)]
    public static extern void lab_options_add_text(Call options, byte[] name, byte[] text);
    [DllImport(Library)]
    public static extern void lab_options_add_number(Call options, byte[] name, double number);
    [DllImport(Library)]
    public static extern void lab_options_add_flag(Call options, byte[] name, int on);
    [DllImport(Library)]
    public static extern void lab_options_add_cell(Call options, byte[] name, int x, int y);
    [DllImport(Library)]
    public static extern void lab_options_add_rect(
        Call options, byte[] name, int x1, int y1, int x2, int y2);
    [DllImport(Library)]
    public static extern void lab_options_add_mask(
        Call options, byte[] name, int width, int height, void* members);
    [DllImport(Library)] public static extern void lab_options_spell(Call options, int spelling);
    [DllImport(Library)]
    public static extern void lab_options_on_warning(
        Call options, WarningCallback callback, IntPtr context);
    [DllImport(Library)]
    public static extern void lab_options_on_progress(
        Call options, ProgressCallback callback, IntPtr context);
    [DllImport(Library)]
    public static extern void lab_options_on_file(
        Call options, FileCallback callback, IntPtr context);
    [DllImport(Library)]
    public static extern void lab_file_append(IntPtr file, byte[] bytes, nuint size);

    [DllImport(Library)]
    public static extern int lab_map_load(byte[] path, Call options, out MapHandle map);
    [DllImport(Library)]
    public static extern int lab_map_parse(
        byte* bytes, nuint size, byte[] name, Call options, out MapHandle map);
    [DllImport(Library)]
    public static extern int lab_map_create(
        int width, int height, void* walls, double* costs, Frame* frame, out MapHandle map);
    [DllImport(Library)] public static extern void lab_map_free(IntPtr map);
    [DllImport(Library)] public static extern int lab_map_width(MapHandle map);
    [DllImport(Library)] public static extern int lab_map_height(MapHandle map);
    [DllImport(Library)] public static extern IntPtr lab_map_format(MapHandle map);
    [DllImport(Library)] public static extern Frame* lab_map_frame(MapHandle map);
    [DllImport(Library)]
    public static extern int lab_map_walls(MapHandle map, void* walls, nuint size);
    [DllImport(Library)]
    public static extern int lab_map_costs(MapHandle map, double* costs, nuint size);
    [DllImport(Library)]
    public static extern int lab_map_select(
        MapHandle map, byte[] cells, Call options, void* members, nuint size);
    [DllImport(Library)]
    public static extern int lab_map_to_cell(MapHandle map, double x, double y, out Cell cell);
    [DllImport(Library)]
    public static extern int lab_map_to_world(MapHandle map, int x, int y, out Point point);

    [DllImport(Library)]
    public static extern int lab_ask(
        byte[] question, MapHandle map, Call options, out AnswerHandle answer);
    [DllImport(Library)] public static extern void lab_answer_free(IntPtr answer);
    [DllImport(Library)]
    public static extern int lab_answer_render(
        AnswerHandle answer, Rendering rendering, out TextHandle text, out nuint size);
    [DllImport(Library)]
    public static extern IntPtr lab_answer_get(AnswerHandle answer, byte[] key);

    [DllImport(Library)] public static extern Kind lab_value_type(IntPtr value);
    [DllImport(Library)] public static extern double lab_value_number(IntPtr value);
    [DllImport(Library)] public static extern IntPtr lab_value_text(IntPtr value);
    [DllImport(Library)] public static extern Cell* lab_value_cell(IntPtr value);
    [DllImport(Library)] public static extern nuint lab_value_count(IntPtr value);
    [DllImport(Library)] public static extern IntPtr lab_value_item(IntPtr value, nuint index);
    [DllImport(Library)] public static extern IntPtr lab_value_key(IntPtr value, nuint index);
    [DllImport(Library)] public static extern IntPtr lab_value_get(IntPtr value, byte[] key);
    [DllImport(Library)] public static extern Cell* lab_value_cells(IntPtr value);
    [DllImport(Library)] public static extern Move* lab_value_moves(IntPtr value);
    [DllImport(Library)] public static extern double* lab_value_field(IntPtr value);
    [DllImport(Library)] public static extern Step* lab_value_flow(IntPtr value);
    [DllImport(Library)] public static extern void* lab_value_mask(IntPtr value);

    [DllImport(Library)]
    public static extern int lab_router_new(MapHandle map, Call options, out RouterHandle router);
    [DllImport(Library)] public static extern void lab_router_free(IntPtr router);
    [DllImport(Library)]
    public static extern int lab_router_prepare(RouterHandle router, out int indexed);
    [DllImport(Library)]
    public static extern int lab_router_route(
        RouterHandle router, Cell* from, Cell* to, double* cost, Move* moves, nuint capacity,
        nuint* count);
    [DllImport(Library)]
    public static extern int lab_router_ask(
        RouterHandle router, Call ends, out AnswerHandle answer);
    [DllImport(Library)]
    public static extern int lab_router_distance(
        RouterHandle router, Cell* from, nuint count, double* field, nuint size);
    [DllImport(Library)]
    public static extern int lab_router_distance_to(
        RouterHandle router, Cell* to, nuint count, double* field, Step* flow, nuint size);
    [DllImport(Library)]
    public static extern int lab_allowed(
        MapHandle map, Cell* starts, nuint count, Cell* goal, int width, int height,
        IntPtr options, void* allowed, nuint size);

    [DllImport(Library)]
    public static extern int lab_judge(
        byte[] problem, byte[] cases, nuint casesSize, Call options, out TextHandle text,
        out nuint size);
    [DllImport(Library)]
    public static extern int lab_generate(
        byte[] family, Call options, out TextHandle text, out nuint size);
}
