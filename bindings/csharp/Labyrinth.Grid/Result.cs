using System;
using System.Collections.Generic;
using Labyrinth.Native;

namespace Labyrinth;

/// <summary>
/// An answer. Its properties are copies, which outlive it. Only its text and pictures come from
/// native memory, which is freed when it is disposed of or collected.
/// </summary>
public abstract class Result : IDisposable
{
    private readonly AnswerHandle handle;

    private protected Result(Answer answer) => (handle, Warnings) = (answer.Handle, answer.Warnings);

    /// <summary>What was ignored, or may not be what its author meant.</summary>
    public IReadOnlyList<string> Warnings { get; }

    /// <summary>The lines that the program prints.</summary>
    public string Summary() => Render(Api.Rendering.Summary, out nuint size).TakeString(size);

    /// <summary>What the program prints with --json.</summary>
    public string Json() => Render(Api.Rendering.Json, out nuint size).TakeString(size);

    /// <summary>The answer drawn on its map, as an SVG document.</summary>
    public string Svg() => Render(Api.Rendering.Svg, out nuint size).TakeString(size);

    /// <summary>The answer drawn on its map, as a PNG file.</summary>
    public byte[] Png() => Render(Api.Rendering.Png, out nuint size).TakeBytes(size);

    /// <summary>Frees the native answer at once.</summary>
    public void Dispose()
    {
        handle.Dispose();
        GC.SuppressFinalize(this);
    }

    private TextHandle Render(Api.Rendering rendering, out nuint size)
    {
        lock (handle)
        {
            Api.Check(Api.lab_answer_render(handle, rendering, out TextHandle text, out size));
            return text;
        }
    }
}
