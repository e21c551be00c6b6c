using System;

namespace Labyrinth;

/// <summary>Why a call failed. A later release may add codes.</summary>
public enum ErrorCode
{
    /// <summary>The map or a place is wrong.</summary>
    BadInput = 1,
    /// <summary>An option is wrong, whatever the map.</summary>
    BadOption = 2,
    /// <summary>The work would pass MaxCells, MaxMemory or another limit.</summary>
    PastLimit = 3,
    /// <summary>The machine has no more.</summary>
    OutOfMemory = 4,
    /// <summary>A file does not exist.</summary>
    MissingFile = 5,
    /// <summary>A file cannot be read.</summary>
    IoFailure = 6,
    /// <summary>The native library was called wrongly.</summary>
    BadCall = 8,
    /// <summary>A fault of the library's own.</summary>
    Fault = 9,
}

/// <summary>Names the cause and place of a failure. "No route" is an answer, and no failure.</summary>
public sealed class LabyrinthException : Exception
{
    internal LabyrinthException(ErrorCode code, string message) : base(message) => Code = code;

    /// <summary>The kind of failure.</summary>
    public ErrorCode Code { get; }
}
