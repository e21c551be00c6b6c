using System.Globalization;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Labyrinth.Tests;

/// <summary>Runs each public method of each class called *Tests, or those that are named.</summary>
internal static class Runner
{
    public static int Main(string[] names)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        MethodInfo[] tests = typeof(Runner).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .Where(test => names.Length == 0 || names.Contains(test.Name))
            .ToArray();
        int failures = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                test.CreateDelegate<Action>()();
            }
            catch (Exception failure)
            {
                Console.Error.WriteLine($"FAILED {test.Name}: {failure}");
                ++failures;
            }
        }
        Console.WriteLine($"{tests.Length - failures} of {tests.Length} C# tests passed");
        return failures == 0 && tests.Length > 0 ? 0 : 1;
    }
}

internal static class Expect
{
    public static void That(bool holds, [CallerArgumentExpression(nameof(holds))] string what = "")
    {
        if (!holds) throw new InvalidOperationException($"expected {what}");
    }

    public static void Equal<T>(T actual, T expected) =>
        That(Equals(actual, expected), $"{expected}, not {actual}");

    public static void Items<T>(IEnumerable<T> actual, params T[] expected) => That(
        actual.SequenceEqual(expected),
        $"[{string.Join(' ', expected)}], not [{string.Join(' ', actual)}]");

    public static void Holds(string text, string part) => That(text.Contains(part), $"{part} in {text}");

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new InvalidOperationException($"expected {typeof(T).Name}");
    }

    public static void Fails(ErrorCode code, string partOfMessage, Action action)
    {
        LabyrinthException failure = Throws<LabyrinthException>(action);
        Holds(failure.Message, partOfMessage);
        Equal(failure.Code, code);
    }
}
