using System;
using System.Collections.Generic;
using System.Text;
using System.Threading;
using Labyrinth.Native;

namespace Labyrinth;

/// <summary>
/// A map, with a method for each question. It never changes, and any number of threads may share it.
/// </summary>
public sealed unsafe partial class Map : IDisposable
{
    private Map(MapHandle handle, string[] warnings)
    {
        Handle = handle;
        Warnings = warnings;
        Width = Api.lab_map_width(handle);
        Height = Api.lab_map_height(handle);
        Format = Api.Decode(Api.lab_map_format(handle)) is { Length: > 0 } format ? format : null;
        Api.Frame* frame = Api.lab_map_frame(handle);
        Frame = frame == null ? null : new(frame->Resolution, frame->Origin, frame->Yaw);
        GC.KeepAlive(handle);
    }

    /// <summary>The number of columns.</summary>
    public int Width { get; }

    /// <summary>The number of rows.</summary>
    public int Height { get; }

    /// <summary>The format that it was read from; null for a map that was created.</summary>
    public string? Format { get; }

    /// <summary>Where it lies in the world, if that is known.</summary>
    public Frame? Frame { get; }

    /// <summary>What reading it ignored, or what may not be what its author meant.</summary>
    public IReadOnlyList<string> Warnings { get; }

    internal MapHandle Handle { get; }

    /// <summary>Reads a file of any format.</summary>
    public static Map Load(string path, LoadOptions? options = null)
    {
        using var call = new Call(options);
        call.End(Api.lab_map_load(Api.Encode(path, nameof(path)), call, out MapHandle handle));
        return new(handle, call.TakeWarnings());
    }

    /// <summary>Reads a map from memory.</summary>
    /// <param name="content">What its file would hold.</param>
    /// <param name="options">How to read it.</param>
    /// <param name="name">Its path, for errors and to locate the files that it names.</param>
    public static Map Parse(ReadOnlySpan<byte> content, LoadOptions? options = null, string name = "")
    {
        byte[] path = Api.Encode(name, nameof(name));
        using var call = new Call(options);
        fixed (byte* bytes = content)
        {
            call.End(Api.lab_map_parse(bytes, (nuint)content.Length, path, call, out MapHandle handle));
            return new(handle, call.TakeWarnings());
        }
    }

    /// <inheritdoc cref="Parse(ReadOnlySpan{byte}, LoadOptions?, string)"/>
    public static Map Parse(string content, LoadOptions? options = null, string name = "") => Parse(
        Encoding.UTF8.GetBytes(content ?? throw new ArgumentNullException(nameof(content))),
        options, name);

    /// <summary>Copies a map from arrays that hold its rows from the top.</summary>
    /// <param name="width">The number of columns.</param>
    /// <param name="height">The number of rows.</param>
    /// <param name="walls">True for a wall.</param>
    /// <param name="costs">Each cell's cost. One that is infinite, negative or NaN is a wall.</param>
    /// <param name="frame">Where it lies in the world.</param>
    public static Map Create(
        int width, int height, ReadOnlySpan<bool> walls, ReadOnlySpan<double> costs = default,
        Frame? frame = null)
    {
        if (walls.Length != (long)width * height)
            throw Lengths.Mismatch(walls.Length, width, height, nameof(walls));
        if (!costs.IsEmpty && costs.Length != walls.Length)
            throw Lengths.Mismatch(costs.Length, width, height, nameof(costs));
        Api.Frame placed = frame?.ToNative() ?? default;
        fixed (bool* wallItems = walls)
        fixed (double* costItems = costs)
        {
            Api.Check(Api.lab_map_create(
                width, height, wallItems, costItems, frame is null ? null : &placed,
                out MapHandle handle));
            return new(handle, []);
        }
    }

    /// <summary>A copy that is true for each wall.</summary>
    public Grid<bool> GetWalls()
    {
        var walls = new Grid<bool>(Width, Height);
        fixed (bool* items = walls.AsSpan())
            Api.Check(Api.lab_map_walls(Handle, items, (nuint)walls.AsSpan().Length));
        return walls;
    }

    /// <summary>A copy of what each cell costs to walk into, which is infinite for a wall.</summary>
    public Grid<double> GetCosts()
    {
        var costs = new Grid<double>(Width, Height);
        fixed (double* items = costs.AsSpan())
            Api.Check(Api.lab_map_costs(Handle, items, (nuint)costs.AsSpan().Length));
        return costs;
    }

    /// <summary>True for each cell that text such as "~", "layer:Water" or "at:spawn" names.</summary>
    public Grid<bool> Select(string cells)
    {
        byte[] text = Api.Encode(cells, nameof(cells));
        var members = new Grid<bool>(Width, Height);
        using var call = new Call(null);
        fixed (bool* items = members.AsSpan())
            call.End(Api.lab_map_select(Handle, text, call, items, (nuint)members.AsSpan().Length));
        return members;
    }

    /// <summary>The cell that holds a point. The map needs a frame.</summary>
    public Cell ToCell(Point point)
    {
        Api.Check(Api.lab_map_to_cell(Handle, point.X, point.Y, out Cell cell));
        return cell;
    }

    /// <summary>A cell's centre. The map needs a frame.</summary>
    public Point ToWorld(Cell cell)
    {
        Api.Check(Api.lab_map_to_world(Handle, cell.X, cell.Y, out Point point));
        return point;
    }

    /// <summary>
    /// Finds where a building may stand and leave each start a way to the goal. Without options it
    /// allocates no managed memory.
    /// </summary>
    /// <param name="starts">If one has no way already, nothing is allowed.</param>
    /// <param name="goal">What each start must reach.</param>
    /// <param name="width">The building's columns.</param>
    /// <param name="height">The building's rows.</param>
    /// <param name="allowed">Takes true at each top-left cell that will do, and false elsewhere.</param>
    /// <param name="options">Further cells to keep clear, and limits.</param>
    /// <returns>Any warnings about the options.</returns>
    public IReadOnlyList<string> Allowed(
        ReadOnlySpan<Cell> starts, Cell goal, int width, int height, Span<bool> allowed,
        AllowedOptions? options = null)
    {
        CheckRoom(allowed.Length, nameof(allowed));
        using Call? call = options is null ? null : new(options);
        fixed (Cell* cells = starts)
        fixed (bool* items = allowed)
        {
            int code = Api.lab_allowed(
                Handle, cells, (nuint)starts.Length, &goal, width, height,
                call?.DangerousGetHandle() ?? IntPtr.Zero, items, (nuint)allowed.Length);
            call?.End(code);
            Api.Check(code);
        }
        return call?.TakeWarnings() ?? [];
    }

    /// <summary>Frees it at once. Its results and routers stay usable.</summary>
    public void Dispose() => Handle.Dispose();

    internal void CheckRoom(int length, string name)
    {
        if (length < (long)Width * Height) throw Lengths.Mismatch(length, Width, Height, name);
    }

    private Answer Ask(
        string question, Options? options, (string Name, object Value)? variant,
        CancellationToken cancellationToken)
    {
        cancellationToken.ThrowIfCancellationRequested();
        using var call = new Call(options) { Cancellation = cancellationToken };
        if (variant is var (name, value)) call.Add(name, value);
        call.End(Api.lab_ask(Api.Encode(question, nameof(question)), Handle, call, out var answer));
        return new(answer, this, call.TakeWarnings());
    }
}
