using System;
using System.Collections.Generic;

namespace Labyrinth;

/// <summary>
/// What all options share. One that is null is not given, and the rest apply in the order in which
/// they were set. Threads may share options that none of them changes.
/// </summary>
public abstract class Options
{
    private protected Options() { }

    /// <summary>
    /// Called on the asking thread some 20 times a second during long work, with a rough share from
    /// 0 to 1. An exception stops the work, and reaches the caller.
    /// </summary>
    public Action<double>? OnProgress { get; set; }

    /// <summary>
    /// Supplies every file in place of the disk: it takes a path, and returns the content, or null
    /// for a missing file. A path that ends in '/' asks for the names in a folder, one a line.
    /// </summary>
    public Func<string, byte[]?>? Files { get; set; }

    internal List<(string Name, object Value)> Given { get; } = [];

    private protected object? Get(string name) => Given.Find(one => one.Name == name).Value;

    private protected void Set(string name, object? value)
    {
        Given.RemoveAll(one => one.Name == name);
        if (value is not null) Given.Add((name, value));
    }
}
