namespace Labyrinth;

// These only say which values an option takes. The native library reads and checks them.

internal interface IHolder
{
    object? Held { get; }
}

/// <summary>Where a route starts or ends, or where nothing may be built.</summary>
public sealed class Place : IHolder
{
    private Place(object? held) => Held = held;

    internal object? Held { get; }

    object? IHolder.Held => Held;

    /// <summary>A cell.</summary>
    public static implicit operator Place(Cell cell) => new(cell);

    /// <summary>A cell.</summary>
    public static implicit operator Place((int X, int Y) cell) => new((Cell)cell);

    /// <summary>A rectangle's free cells.</summary>
    public static implicit operator Place(Rect rect) => new(rect);

    /// <summary>As on the command line: a marker's name, a symbol, or "-1.5m,2m".</summary>
    public static implicit operator Place(string text) => new(text);

    /// <summary>The free cells where a mask of the map's size is true.</summary>
    public static implicit operator Place(Grid<bool> mask) => new(mask);

    /// <summary>Each of these cells.</summary>
    public static implicit operator Place(Cell[] cells) => new(cells);

    /// <summary>Each of these places.</summary>
    public static implicit operator Place(string[] places) => new(places);

    /// <summary>Each of these places.</summary>
    public static implicit operator Place(Place[] places) => new(places);
}

/// <summary>The cells that a cost, a rule or an edit applies to.</summary>
public sealed class Cells : IHolder
{
    private readonly object? held;

    private Cells(object? held) => this.held = held;

    object? IHolder.Held => held;

    /// <summary>As on the command line: "~", "layer:Water" or "at:spawn".</summary>
    public static implicit operator Cells(string text) => new(text);

    /// <summary>The cells that hold a character.</summary>
    public static implicit operator Cells(char symbol) => new(symbol.ToString());

    /// <summary>The cells that hold a number.</summary>
    public static implicit operator Cells(double number) => new(number);

    /// <summary>A cell.</summary>
    public static implicit operator Cells(Cell cell) => new(cell);

    /// <summary>A cell.</summary>
    public static implicit operator Cells((int X, int Y) cell) => new((Cell)cell);

    /// <summary>A rectangle's cells.</summary>
    public static implicit operator Cells(Rect rect) => new(rect);

    /// <summary>The cells where a mask of the map's size is true.</summary>
    public static implicit operator Cells(Grid<bool> mask) => new(mask);
}

/// <summary>A length, a cost or an amount of memory.</summary>
public sealed class Amount : IHolder
{
    private readonly object? held;

    private Amount(object? held) => this.held = held;

    object? IHolder.Held => held;

    /// <summary>A plain number. A length is then in cells, and memory in bytes.</summary>
    public static implicit operator Amount(double number) => new(number);

    /// <summary>As on the command line: "0.3m", "own" or "512M".</summary>
    public static implicit operator Amount(string text) => new(text);
}

/// <summary>A width and a height.</summary>
public sealed class Size : IHolder
{
    private readonly object? held;

    private Size(object? held) => this.held = held;

    object? IHolder.Held => held;

    /// <summary>A square, in cells.</summary>
    public static implicit operator Size(int side) => new(side);

    /// <summary>A rectangle, in cells.</summary>
    public static implicit operator Size((int Width, int Height) size) => new((Cell)size);

    /// <summary>As on the command line: "3x2" or "2x1.5m".</summary>
    public static implicit operator Size(string text) => new(text);
}
