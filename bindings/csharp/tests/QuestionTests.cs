using System.Text.RegularExpressions;

namespace Labyrinth.Tests;

internal static class QuestionTests
{
    private static readonly Map Yard = Map.Parse("S.#.\n..#.\n...G\n");

    public static void EveryKindOfPlaceIsTaken()
    {
        var mask = new Grid<bool>(4, 3);
        mask[1, 2] = true;
        double? From(Place place) => Yard.Route(new() { From = place }).Cost;
        Expect.Equal(From((1, 0)), 4);
        Expect.Equal(From(new Cell(3, 0)), 2);
        Expect.Equal(From(new Rect((0, 0), (1, 1))), 3);
        Expect.Equal(From("S"), 5);
        Expect.Equal(From(mask), 2);
        Expect.Equal(From(new Cell[] { (0, 0), (3, 1) }), 1);
        Expect.Equal(From(new Place[] { "S", (0, 2) }), 3);
    }

    public static void AnEmptyPlaceIsNotTheDefaultOne()
    {
        Expect.Throws<LabyrinthException>(() => Yard.Route(new() { From = Array.Empty<Cell>() }));
        Expect.Equal(Yard.Block(new() { NoBuild = Array.Empty<Cell>() }).At, Yard.Block().At);
    }

    public static void EveryKindOfCellsIsTaken()
    {
        using Map marsh = Map.Parse("S~~G\n", new() { Named = ["~"] });
        double? Over(Cells cells) => marsh.Route(new() { Cost = [(cells, 2.5)] }).Cost;
        Expect.Equal(Over('~'), 6);
        Expect.Equal(Over((1, 0)), 4.5);
        Expect.Equal(Over(new Rect((1, 0), (3, 0))), 7.5);
        Expect.Equal(Over(marsh.Select("~")), 6);
        Expect.Equal(marsh.Route(new() { Cost = [('~', double.PositiveInfinity)] }).Cost, null);
        Expect.Equal(Map.Parse("0,3,0\n").Route(new() { Open = [3] }).Cost, 2);
    }

    public static void OptionsApplyInTheOrderOfSetting()
    {
        Expect.Equal(Yard.Route(new() { Close = [(2, 2)], Open = [(2, 2)] }).Status, Status.Found);
        Expect.Equal(Yard.Route(new() { Open = [(2, 2)], Close = [(2, 2)] }).Reason, Reason.NoWay);
        var options = new RouteOptions { Slides = 1, Edge = Edge.Wall };
        options.Slides = 2;
        Expect.Equal((options.Slides, options.Edge, options.Diagonal), (2, Edge.Wall, null));
        Expect.Equal(Yard.Route(options).Cost, 2);
        options.Slides = null;
        Expect.Equal(Yard.Route(options).Cost, 5);
    }

    public static void MessagesUseTheNamesOfCSharp()
    {
        Expect.Fails(ErrorCode.BadOption, "`JumpEnergy`", () => Yard.Route(new() { JumpEnergy = -1 }));
        Expect.Fails(ErrorCode.BadOption, "`Edge`", () => Yard.Route(new() { Edge = (Edge)7 }));
        Expect.Fails(ErrorCode.BadOption, "`Footprint`", () => Yard.Placements(new()));
        Expect.Holds(Yard.Route(new() { Corners = Corners.Cut }).Warnings.Single(), "`Diagonal`");
        Expect.Equal(
            Expect.Throws<ArgumentNullException>(() => Yard.Route(new() { Ice = [null!] })).ParamName,
            "Ice");
    }

    public static void FieldsFlowsAndMasksCoverTheMap()
    {
        using DistanceResult toGoal = Yard.Distance(new() { To = "G" });
        Expect.Equal((toGoal.Field[0, 0], toGoal.Field[2, 0]), (5, double.PositiveInfinity));
        Expect.Equal((toGoal.Flow[3, 0], toGoal.Flow[2, 2]), (new Step(0, 1), new Step(1, 0)));
        Expect.Equal(Yard.Distance().Flow.Width, 0);
        Grid<bool> reachable = Yard.Walls(new() { Close = [(2, 2)] }).Reachable;
        Expect.Equal((reachable[1, 2], reachable[3, 0], reachable.AsSpan().Count(true)), (true, false, 6));
    }

    /// <summary>A value that is null where its type says otherwise would throw.</summary>
    public static void EveryAnswerCanBeReadInMetresWhateverItsOutcome()
    {
        foreach (bool shut in new[] { false, true })
        {
            using Map map = Map.Create(3, 1, [false, shut, false], [1, 2, 1], new Frame(0.5));
            Expect.Equal(map.Route(new() { Smooth = true }).Metres!.Length, shut ? null : 1);
            Expect.Equal(map.Route(new() { Agent = 2 }).Metres!.Moves.Count, 0);
            Expect.Equal(map.Distance(new() { Agent = 2 }).Metres!.Farthest, null);
            Expect.Equal(map.Matrix(new() { From = (0, 0) }).Metres!.Costs, null);
            Expect.Equal(map.Clearance().Metres!.Side, shut ? null : 0.5);
            Expect.Equal(map.Block().Metres!.At, shut ? null : new Point(0.75, 0.25));
            Expect.Equal(map.Placements(new() { Footprint = 1 }).Allowed is null, shut);
            Expect.Equal(map.Cut().Metres!.Cells.Count, shut ? 0 : 1);
            Expect.Equal(map.Reach(new() { Target = (2, 0) }).Metres!.Targets[0].At, new Point(1.25, 0.25));
            Expect.Equal(map.Stuck().Status, shut ? Status.Unreachable : Status.Safe);
        }
    }

    public static void AnAnswerIsToldAndDrawn()
    {
        using RouteResult route = Yard.Route();
        Expect.Equal(route.Summary(), "Route of cost 5 from 0,0 to 3,2.\n");
        Expect.Holds(route.Svg(), "</svg>");
        Expect.That(route.Png().AsSpan(1).StartsWith("PNG"u8));
        Expect.That(Map.Parse(route.Png()).Width > Yard.Width);
    }

    public static void ASeedKeepsEveryDigit()
    {
        string Noise(long seed) => Lab.Generate(Family.Noise, new() { Size = (30, 20), Seed = seed });
        Expect.Equal(Noise(long.MaxValue), Noise(long.MaxValue));
        Expect.That(Noise(long.MaxValue) != Noise(long.MaxValue - 1));
        string cases = Lab.Generate(Family.Open, new() { Size = 5, As = Problem.Wallpaper, Cases = 2 });
        Expect.Items(Lab.Judge(Problem.Wallpaper, cases).Lines, "144", "144");
    }

    public static void TheManualPrintsWhatItShows()
    {
        TextWriter console = Console.Out;
        using var printed = new StringWriter();
        Console.SetOut(printed);
        try
        {
            Manual.Run();
        }
        finally
        {
            Console.SetOut(console);
        }
        var shown = Regex.Matches(File.ReadAllText("docs/csharp.md"), "(?s)```text\n(.*?)```");
        Expect.Equal(printed.ToString(), string.Concat(shown.Select(block => block.Groups[1].Value)));
    }
}
