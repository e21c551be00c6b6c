using System;

namespace Labyrinth;

/// <summary>An item for each cell of a map: a mask, a field of costs, or a flow.</summary>
public sealed class Grid<T> where T : unmanaged
{
    private readonly T[] items;

    /// <summary>Every item starts as 0 or false.</summary>
    public Grid(int width, int height) : this(width, height, new T[Area(width, height)]) { }

    /// <summary>Shares an array that holds the rows from the top.</summary>
    public Grid(int width, int height, T[] items)
    {
        this.items = items ?? throw new ArgumentNullException(nameof(items));
        if (items.Length != Area(width, height))
            throw Lengths.Mismatch(items.Length, width, height, nameof(items));
        (Width, Height) = (width, height);
    }

    /// <summary>The number of columns.</summary>
    public int Width { get; }

    /// <summary>The number of rows.</summary>
    public int Height { get; }

    /// <summary>The item in a column and a row.</summary>
    public ref T this[int x, int y]
    {
        get
        {
            if ((uint)x < Width && (uint)y < Height) return ref items[(y * Width) + x];
            throw new ArgumentOutOfRangeException(
                (uint)x < Width ? nameof(y) : nameof(x),
                $"{x},{y} is outside a grid of {Width} by {Height}.");
        }
    }

    /// <summary>A cell's item.</summary>
    public ref T this[Cell cell] => ref this[cell.X, cell.Y];

    /// <summary>The rows, from the top.</summary>
    public Span<T> AsSpan() => items;

    private static int Area(int width, int height) => width >= 0 && height >= 0
        ? checked(width * height)
        : throw new ArgumentOutOfRangeException(width < 0 ? nameof(width) : nameof(height));
}

internal static class Lengths
{
    public static ArgumentException Mismatch(int length, int width, int height, string name) =>
        new($"It has {length} items, for {width} by {height} cells.", name);
}
