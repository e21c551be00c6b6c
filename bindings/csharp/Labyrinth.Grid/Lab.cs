using System;
using System.Collections.Generic;
using System.Text;
using System.Threading;
using Labyrinth.Native;

namespace Labyrinth;

/// <summary>What needs no map.</summary>
public static class Lab
{
    /// <summary>The native library's version, as "MAJOR.MINOR.PATCH".</summary>
    public static string Version => Api.Decode(Api.lab_version());

    /// <summary>Answers a contest problem's cases.</summary>
    public static JudgeResult Judge(
        Problem problem, string cases, JudgeOptions? options = null,
        CancellationToken cancellationToken = default)
    {
        cancellationToken.ThrowIfCancellationRequested();
        byte[] name = Api.Encode(Words.Of(problem), nameof(problem));
        byte[] bytes = Encoding.UTF8.GetBytes(cases ?? throw new ArgumentNullException(nameof(cases)));
        using var call = new Call(options) { Cancellation = cancellationToken };
        call.End(Api.lab_judge(name, bytes, (nuint)bytes.Length, call, out var text, out nuint size));
        return new(text.TakeString(size).Split('\n')[..^1], call.TakeWarnings());
    }

    /// <summary>A seeded test map as text, the same on every platform.</summary>
    public static string Generate(Family family, GenerateOptions options)
    {
        byte[] name = Api.Encode(Words.Of(family), nameof(family));
        using var call = new Call(options);
        call.End(Api.lab_generate(name, call, out TextHandle text, out nuint size));
        return text.TakeString(size);
    }
}

/// <summary>The answer of <see cref="Lab.Judge"/>.</summary>
public sealed class JudgeResult
{
    internal JudgeResult(string[] lines, string[] warnings) => (Lines, Warnings) = (lines, warnings);

    /// <summary>One for each case.</summary>
    public IReadOnlyList<string> Lines { get; }

    /// <summary>What was ignored, or may not be what its author meant.</summary>
    public IReadOnlyList<string> Warnings { get; }
}
