using System.Collections;
using System.Globalization;
using System.Reflection;
using System.Text.Json;
using System.Text.Json.Nodes;

namespace Labyrinth.Tests;

/// <summary>The cases that every binding shares, asked and read through the typed API.</summary>
internal static class VectorTests
{
    public static void EveryVectorGivesItsAnswer()
    {
        string repository = Environment.CurrentDirectory;
        Environment.CurrentDirectory = "tests/vectors";
        try
        {
            string[] cases = File.ReadAllText("vectors.txt").Split("\ncase ")[1..];
            Expect.That(cases.Length >= 50);
            foreach (string text in cases)
                Run(text.Split('\n').Where(line => line != "" && line[0] != '#').ToArray());
        }
        finally
        {
            Environment.CurrentDirectory = repository;
        }
    }

    private static void Run(string[] lines)
    {
        string[][] words = lines.Select(line => line.Split(' ')).ToArray();
        string[] expected = lines[^1].Split(' ', 2);
        string? actual;
        try
        {
            actual = words[1][0] == "judge" ? Judge(words) : Ask(words, expected[1]);
        }
        catch (LabyrinthException failure) when (expected[0] == "error")
        {
            actual = Snake(failure.Code.ToString());
        }
        Expect.Equal($"{lines[0]}: {actual}", $"{lines[0]}: {expected[1]}");
    }

    private static string Judge(string[][] lines)
    {
        JudgeResult result = Lab.Judge(
            Enum.Parse<Problem>(Pascal(lines[1][1])), File.ReadAllText(lines[1][2]),
            (JudgeOptions)Filled(typeof(JudgeOptions), lines, "with"));
        Expect.Items(result.Warnings);
        return string.Join('|', result.Lines);
    }

    /// <summary>The typed result as JSON, in the expected text's layout if they are equal.</summary>
    private static string Ask(string[][] lines, string expected)
    {
        using Map map = Map.Load(lines[1][2], (LoadOptions)Filled(typeof(LoadOptions), lines, "read"));
        string[]? scenarios = lines.FirstOrDefault(line => line is ["with", "scenarios", _]);
        MethodInfo question = typeof(Map).GetMethod(Pascal(lines[1][1]))!;
        object options = Filled(
            question.GetParameters()[0].ParameterType, lines.Where(line => line != scenarios), "with");
        using Result result = scenarios is not null
            ? map.Scenarios(scenarios[2], (RouteOptions)options)
            : (Result)question.Invoke(
                map, BindingFlags.DoNotWrapExceptions, null, [options, CancellationToken.None], null)!;
        Expect.Items(map.Warnings.Concat(result.Warnings));
        Expect.Equal(result.Json(), expected + "\n");
        JsonNode wanted = JsonNode.Parse(expected)!;
        return Matches(result, wanted) ? expected : JsonSerializer.Serialize<object>(result);
    }

    private static bool Matches(object? typed, JsonNode? json) => (typed, json) switch
    {
        (null, _) or (_, null) => typed is null && json is null,
        (string text, _) => text == (string?)json,
        (bool truth, _) => truth == (bool)json,
        (Enum word, _) => Snake(word.ToString()) == (string?)json,
        (int or long or double, _) => Convert.ToDouble(typed, null) == (double)json,
        (Cell(int x, int y), _) => Matches(new[] { x, y }, json),
        (Point(double x, double y), _) => Matches(new[] { x, y }, json),
        (Grid<bool> mask, _) => mask.AsSpan().Count(true) == (int)json,
        (IDictionary all, JsonObject keys) =>
            all.Count == keys.Count && keys.All(key => Matches(all[key.Key], key.Value)),
        (IList list, JsonArray items) =>
            list.Count == items.Count && items.Select((item, i) => Matches(list[i], item)).All(x => x),
        (_, JsonObject keys) => keys.All(
            key => Matches(typed.GetType().GetProperty(Pascal(key.Key))!.GetValue(typed), key.Value)),
        _ => false,
    };

    private static object Filled(Type type, IEnumerable<string[]> lines, string keyword)
    {
        object options = Activator.CreateInstance(type)!;
        foreach (var uses in lines.Where(line => line[0] == keyword).GroupBy(line => line[1]))
        {
            PropertyInfo option = type.GetProperty(Pascal(uses.Key))!;
            option.SetValue(options, Typed(option.PropertyType, [.. uses.Select(use => use[2..])]));
        }
        return options;
    }

    private static object Typed(Type type, string[][] uses)
    {
        type = Nullable.GetUnderlyingType(type) ?? type;
        Type[] parts = type.GenericTypeArguments;
        if (type == typeof(bool)) return true;
        if (type == typeof(Place)) return (Place)uses.Select(use => use[0]).ToArray();
        if (type.IsInterface)
        {
            var list = Array.CreateInstance(parts[0], uses.Length);
            for (int i = 0; i < uses.Length; ++i) list.SetValue(Typed(parts[0], [uses[i]]), i);
            return list;
        }
        string[] words = uses.Single();
        if (parts.Length == 2)
            return Activator.CreateInstance(type, Typed(parts[0], [[words[0]]]), Typed(parts[1], [[words[1]]]))!;
        if (type.IsEnum) return Enum.Parse(type, Pascal(words[0]));
        if (type.IsPrimitive || type == typeof(string))
            return Convert.ChangeType(words[0], type, CultureInfo.InvariantCulture);
        return type.GetMethod("op_Implicit", [typeof(string)])!.Invoke(null, [words[0]])!;
    }

    private static string Pascal(string name) =>
        string.Concat(name.Split('-', '_').Select(word => char.ToUpperInvariant(word[0]) + word[1..]));

    private static string Snake(string name) => JsonNamingPolicy.SnakeCaseLower.ConvertName(name);
}
