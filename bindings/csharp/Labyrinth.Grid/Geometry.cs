using Labyrinth.Native;

namespace Labyrinth;

// The structs lie in memory as their counterparts in labyrinth.h do.

/// <summary>A column and a row, from 0 at the top left.</summary>
public readonly record struct Cell(int X, int Y)
{
    /// <summary>Lets <c>(3, 4)</c> stand for a cell.</summary>
    public static implicit operator Cell((int X, int Y) cell) => new(cell.X, cell.Y);

    /// <summary>The cell that a step leads to.</summary>
    public static Cell operator +(Cell cell, Step step) => new(cell.X + step.Dx, cell.Y + step.Dy);

    /// <summary>Such as "3,4".</summary>
    public override string ToString() => System.FormattableString.Invariant($"{X},{Y}");
}

/// <summary>The cells between two opposite corners, both included.</summary>
public readonly record struct Rect(Cell First, Cell Last);

/// <summary>A position in metres, with y upwards.</summary>
public readonly record struct Point(double X, double Y);

/// <summary>From a cell to one of its eight neighbours, or to itself.</summary>
public readonly record struct Step(sbyte Dx, sbyte Dy);

/// <summary>One move of a route, and the cell at which it ends.</summary>
public readonly record struct Move(MoveKind Kind, Cell To);

/// <summary>How a move is made.</summary>
public enum MoveKind : byte
{
    /// <summary>To a neighbour.</summary>
    Walk,
    /// <summary>To the last free cell before a wall.</summary>
    Slide,
    /// <summary>Over walls.</summary>
    Jump,
    /// <summary>Across ice.</summary>
    Glide,
    /// <summary>Through a link.</summary>
    Link,
}

/// <summary>Where a map lies in the world.</summary>
public sealed partial record Frame
{
    /// <summary>Places a map.</summary>
    /// <param name="resolution">Metres along one cell.</param>
    /// <param name="origin">The outer corner of the bottom-left cell.</param>
    /// <param name="yaw">Radians, anticlockwise.</param>
    public Frame(double resolution, Point origin = default, double yaw = 0) =>
        (Resolution, Origin, Yaw) = (resolution, origin, yaw);

    internal Api.Frame ToNative() => new(Resolution, Origin, Yaw);
}
