namespace Labyrinth.Tests;

internal static class RouterTests
{
    private const int Width = 40;
    private const int Height = 25;
    private static readonly Cell Corner = (Width - 1, Height - 1);
    private static readonly Map Noise =
        Map.Parse(Lab.Generate(Family.Noise, new() { Size = (Width, Height), Density = 0.4 }));

    private static Cell[] FreeCells()
    {
        Grid<bool> walls = Noise.GetWalls();
        return Enumerable.Range(0, Width * Height).Select(i => new Cell(i % Width, i / Width))
            .Where(cell => !walls[cell]).ToArray();
    }

    public static void EveryWayOfAskingAgrees()
    {
        using var router = new Router(Noise, new() { Diagonal = true, Slides = 1 });
        var moves = new Move[Width * Height];
        var field = new Grid<double>(Width, Height);
        router.Distance([(0, 0)], field.AsSpan());
        var outcomes = new HashSet<Status>();
        foreach (Cell to in FreeCells())
        {
            using RouteResult whole = router.Route((0, 0), to);
            using RouteResult alone = Noise.Route(new() { To = to, Diagonal = true, Slides = 1 });
            outcomes.Add(whole.Status);
            Expect.Equal(whole.Cost, alone.Cost);
            Expect.Equal(router.Cost((0, 0), to), whole.Cost);
            Expect.Equal(router.Route((0, 0), to, moves, out int count), whole.Cost);
            Expect.Items(whole.Moves, moves[..count]);
            Expect.That(whole.Cost is { } cost ? Math.Abs(field[to] - cost) < 1e-9 : double.IsInfinity(field[to]));
        }
        Expect.Equal(outcomes.Count, 2);
    }

    public static void AnEndThatIsLeftOutIsTheMapsOwn()
    {
        using var router = new Router(Map.Parse(".S..G.\n"));
        Expect.Equal((router.Route().Cost, router.Route(to: (5, 0)).Cost, router.Route((0, 0)).Cost), (3, 4, 4));
    }

    public static void AShortBufferTakesTheFirstMoves()
    {
        using var router = new Router(Map.Parse("S...G\n"));
        var moves = new Move[3];
        Expect.Equal((router.Route((0, 0), (4, 0), moves.AsSpan(0, 2), out int count), count), (4, 4));
        Expect.Items(moves, new(MoveKind.Walk, (1, 0)), new(MoveKind.Walk, (2, 0)), default);
        Expect.Equal((router.Route((0, 0), (3, 0), [], out count), count), (3, 3));
    }

    public static void BuffersHoldWhatTheQuestionsGive()
    {
        using var router = new Router(Noise);
        var field = new double[Width * Height];
        var flow = new Step[Width * Height];
        router.DistanceTo([Corner], field, flow);
        using DistanceResult whole = Noise.Distance(new() { To = Corner });
        Expect.Items(field, whole.Field.AsSpan().ToArray());
        Expect.Items(flow, whole.Flow.AsSpan().ToArray());

        var allowed = new bool[Width * Height];
        var top = new Rect((0, 0), (Width - 1, 9));
        Noise.Allowed([(0, 0)], Corner, 2, 1, allowed, new() { NoBuild = top });
        using PlacementsResult all = Noise.Placements(new() { Footprint = (2, 1), NoBuild = top });
        Expect.That(allowed.Contains(true));
        Expect.Items(allowed, all.Allowed!.AsSpan().ToArray());
    }

    public static void BadBuffersAndEndsAreRefused()
    {
        using var router = new Router(Noise);
        const int Cells = Width * Height;
        Expect.Throws<ArgumentException>(() => router.Distance([Corner], new double[Cells - 1]));
        Expect.Throws<ArgumentException>(() => router.DistanceTo([Corner], new double[Cells], new Step[1]));
        Expect.Throws<ArgumentException>(() => Noise.Allowed([(0, 0)], Corner, 1, 1, []));
        Expect.Throws<LabyrinthException>(() => router.Distance([], new double[Cells]));
        Expect.Throws<LabyrinthException>(() => Noise.Allowed([], Corner, 1, 1, new bool[Cells]));
        Expect.Throws<LabyrinthException>(() => Noise.Allowed([(0, 0)], Corner, 0, 1, new bool[Cells]));
        Expect.Fails(ErrorCode.BadInput, "99,0", () => router.Cost((99, 0), Corner));
        Expect.Equal(router.Cost(Corner, Corner), 0);
    }

    public static void AFrameAllocatesNothing()
    {
        using var router = new Router(Noise, new() { Diagonal = true });
        Expect.That(router.Prepare());
        var moves = new Move[100];
        var field = new double[Width * Height];
        var flow = new Step[Width * Height];
        var allowed = new bool[Width * Height];
        long AllocatedByAFrame()
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            router.Cost((0, 0), Corner);
            router.Route((0, 0), Corner, moves, out _);
            router.Distance([Corner], field);
            router.DistanceTo([Corner], field, flow);
            Noise.Allowed([(0, 0)], Corner, 2, 2, allowed);
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
        AllocatedByAFrame();
        Expect.Equal(AllocatedByAFrame(), 0);
    }

    public static void ThreadsShareAMapARouterOptionsAndAResult()
    {
        Cell[] goals = FreeCells();
        using var router = new Router(Noise);
        using DistanceResult known = Noise.Distance();
        string summary = known.Summary();
        var options = new BlockOptions { Margin = 1 };
        Cell? square = Noise.Block(options).At;
        void Ask(int thread)
        {
            foreach (Cell to in goals)
            {
                Expect.Equal(router.Cost((0, 0), to) ?? double.PositiveInfinity, known.Field[to]);
                Expect.Equal(Noise.Block(options).At, square);
                Expect.Equal(known.Summary(), summary);
                Expect.Fails(ErrorCode.BadInput, $"{thread},99", () => router.Cost((thread, 99), to));
            }
        }
        Task.WaitAll(Enumerable.Range(0, 4)
            .Select(i => Task.Factory.StartNew(() => Ask(i), TaskCreationOptions.LongRunning)).ToArray());
    }
}
