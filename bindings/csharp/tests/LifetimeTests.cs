using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Labyrinth.Tests;

/// <summary>Stopping, disposal and collection.</summary>
internal static class LifetimeTests
{
    // With these allowances a route takes seconds, so its progress is reported.
    private const int Allowance = 60;
    private static readonly Cell Far = (999, 999);
    private static readonly Map Maze = Map.Parse(Lab.Generate(Family.Maze, new() { Size = 1000 }));

    private static RouteOptions Slow(Action<double> onProgress) =>
        new() { Slides = Allowance, JumpEnergy = Allowance, OnProgress = onProgress };

    private static Router SlowRouter(Action<double> onProgress) =>
        new(Maze, new() { Slides = Allowance, JumpEnergy = Allowance, OnProgress = onProgress });

    public static void ATokenStopsAQuestion()
    {
        using var source = new CancellationTokenSource();
        var reports = new List<(double Share, int Thread)>();
        RouteOptions options = Slow(share =>
        {
            reports.Add((share, Environment.CurrentManagedThreadId));
            Collect();
            if (reports.Count == 2) source.Cancel();
        });
        var stopped = Expect.Throws<OperationCanceledException>(() => Maze.Route(options, source.Token));
        Expect.Equal((stopped.CancellationToken, reports.Count), (source.Token, 2));
        Expect.That(reports.All(one => one.Share is >= 0 and <= 1));
        Expect.That(reports.All(one => one.Thread == Environment.CurrentManagedThreadId));
        Expect.Throws<OperationCanceledException>(() => Maze.Show(null, source.Token));
        Expect.Throws<OperationCanceledException>(() => Lab.Judge(Problem.Banana, "", null, source.Token));
    }

    public static void ACallbacksExceptionReachesTheCaller()
    {
        var mine = new InvalidDataException();
        Expect.Equal(Expect.Throws<InvalidDataException>(() => Maze.Route(Slow(_ => throw mine))), mine);
    }

    public static void AStoppedRouterAnswersAgain()
    {
        using var source = new CancellationTokenSource();
        using Router router = SlowRouter(_ => source.Cancel());
        Expect.Throws<OperationCanceledException>(() => router.Route((0, 0), Far, source.Token));
        Expect.Equal(router.Route((0, 0), (0, 0)).Cost, 0);
    }

    public static void ARoutersCallbackCannotUseItButMayDisposeOfIt()
    {
        Router? router = null;
        int reports = 0;
        router = SlowRouter(_ =>
        {
            router!.Dispose();
            Collect();
            if (++reports == 2) router.Cost(Far, Far);
        });
        Expect.Holds(Expect.Throws<InvalidOperationException>(() => router.Cost((0, 0), Far)).Message, "callback");
        Expect.Throws<ObjectDisposedException>(() => router.Cost(Far, Far));
    }

    public static void ThingsAreDisposedOfInAnyOrder()
    {
        Map map = Map.Parse("S.G\n");
        var router = new Router(map);
        RouteResult route = map.Route();
        map.Dispose();
        map.Dispose();
        Expect.Throws<ObjectDisposedException>(() => map.Route());
        Expect.Throws<ObjectDisposedException>(() => _ = new Router(map));
        using RouteResult routed = router.Route("S", "G");
        router.Dispose();
        Expect.Equal(routed.Svg(), route.Svg());
        route.Dispose();
        Expect.Throws<ObjectDisposedException>(() => route.Summary());
        Expect.Equal(route.Moves[^1].To, new Cell(2, 0));
    }

    public static void DisposingFreesNativeMemory() => ExpectFreeing(all => all.ForEach(one => one.Dispose()));

    public static void CollectingFreesNativeMemory() => ExpectFreeing(all => all.Clear());

    private static void ExpectFreeing(Action<List<IDisposable>> letGo)
    {
        var all = new List<IDisposable>();
        long before = NativeBytes();
        Fill(all);
        long held = NativeBytes() - before;
        letGo(all);
        long left = NativeBytes() - before;
        Expect.That(held > 20_000_000 && left < held / 20, $"little of {held} bytes left, not {left}");
        GC.KeepAlive(all);
    }

    /// <summary>Routers and results each keep their map, so a leak of any of them shows.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Fill(List<IDisposable> all)
    {
        var walls = new bool[200 * 200];
        double[] costs = Enumerable.Range(1, walls.Length).Select(i => Math.Sqrt(i)).ToArray();
        for (int i = 0; i < 100; ++i)
        {
            Map map = Map.Create(200, 200, walls, costs);
            Router? router = null;
            router = new(map, new() { OnProgress = _ => GC.KeepAlive(router) });
            all.AddRange([map, router, router.Route((0, 0), (1, 1))]);
        }
    }

    private static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }

    private static long NativeBytes()
    {
        Collect();
        Heap heap = mallinfo2();
        return heap.Mapped + heap.InUse;
    }

    [DllImport("libc")]
    private static extern Heap mallinfo2();

    private readonly record struct Heap(
        long Arena, long FreeChunks, long FastChunks, long Regions, long Mapped, long Unused,
        long FastBytes, long InUse, long Free, long Releasable);
}
