using System.Text;

namespace Labyrinth.Tests;

internal static class MapTests
{
    private const double Infinity = double.PositiveInfinity;

    public static void ACreatedMapKeepsItsWallsCostsAndFrame()
    {
        var frame = new Frame(0.5, new Point(-1, 2));
        using Map map = Map.Create(
            3, 2, [false, true, false, false, false, false], [1, 1, 2, 3, 4, double.NaN], frame);
        Expect.Equal((map.Width, map.Height, map.Format, map.Frame), (3, 2, null, frame));
        Expect.Items(map.GetWalls().AsSpan().ToArray(), false, true, false, false, false, true);
        Expect.Items(map.GetCosts().AsSpan().ToArray(), 1, Infinity, 2, 3, 4, Infinity);
        Expect.Equal(map.ToWorld((0, 1)), new Point(-0.75, 2.25));
        Expect.Equal(map.ToCell(new Point(0.3, 2.9)), new Cell(2, 0));
        Expect.Equal(map.Show().Frame, frame);
    }

    public static void ArraysOfTheWrongLengthAreRefused()
    {
        Expect.Throws<ArgumentException>(() => Map.Create(3, 2, new bool[5]));
        Expect.Throws<ArgumentException>(() => Map.Create(3, 2, new bool[6], new double[5]));
        Expect.Throws<ArgumentException>(() => Map.Create(65536, 65536, []));
        Expect.Throws<LabyrinthException>(() => Map.Create(-1, -1, new bool[1]));
        Expect.Throws<LabyrinthException>(() => Map.Create(0, 0, []));
        Expect.Throws<ArgumentException>(() => _ = new Grid<bool>(2, 2, new bool[3]));
        Expect.Throws<ArgumentOutOfRangeException>(() => _ = new Grid<bool>(-2, -2));
        Expect.Throws<ArgumentOutOfRangeException>(() => new Grid<bool>(2, 2)[2, 0] = true);
        Expect.Throws<ArgumentOutOfRangeException>(() => new Grid<bool>(2, 2)[-1, 1] = true);
    }

    public static void CellsAreSelectedByTheirSymbol()
    {
        using Map map = Map.Parse("S~.\n#~G\n", new() { Named = ['~'] });
        Expect.Equal(map.Format, "text");
        Expect.Items(map.Select("~").AsSpan().ToArray(), false, true, false, false, true, false);
    }

    public static void ErrorsNameTheirCauseAndPlace()
    {
        Expect.Fails(ErrorCode.BadInput, "é.txt:2", () => Map.Parse("S..\n.\n..G\n", name: "é.txt"));
        Expect.Fails(ErrorCode.MissingFile, "absent.txt", () => Map.Load("absent.txt"));
        Expect.Fails(ErrorCode.BadInput, "empty", () => Map.Parse(""));
        Expect.Fails(ErrorCode.PastLimit, "MaxCells", () => Map.Parse("S.G\n", new() { MaxCells = 2 }));
        Expect.Throws<ArgumentException>(() => Map.Load("examples/dungeon.txt\0.png"));
        Expect.Throws<ArgumentNullException>(() => Map.Load(null!));
    }

    public static void APathMayLeaveAscii()
    {
        DirectoryInfo folder = Directory.CreateTempSubdirectory("迷路");
        string path = Path.Combine(folder.FullName, "caverne é.txt");
        File.WriteAllText(path, "S.G\n");
        using Map map = Map.Load(path);
        folder.Delete(recursive: true);
        Expect.Equal(map.Route().Cost, 2);
    }

    public static void TheFileCallbackSuppliesEveryFile()
    {
        var asked = new List<string>();
        byte[]? Supply(string path)
        {
            asked.Add(path);
            return File.ReadAllBytes(path.Replace("assets", "examples"));
        }
        using Map map = Map.Load("assets/warehouse.yaml", new() { Files = Supply });
        using Map fromDisk = Map.Load("examples/warehouse.yaml");
        Expect.Items(asked.Distinct(), "assets/warehouse.yaml", "assets/warehouse.png");
        Expect.That(map.GetWalls().AsSpan().SequenceEqual(fromDisk.GetWalls().AsSpan()));

        using Map plain = Map.Parse("S.\n.G\n");
        var options = new RouteOptions { Config = "a.toml", Files = _ => Encoding.UTF8.GetBytes("diagonal = true") };
        Expect.Equal(plain.Route(options).Moves.Count, 1);
    }

    public static void TheFileCallbackMayFail()
    {
        Expect.Fails(
            ErrorCode.MissingFile, "dungeon.txt",
            () => Map.Load("examples/dungeon.txt", new() { Files = _ => null }));
        var mine = new InvalidDataException();
        Expect.Equal(
            Expect.Throws<InvalidDataException>(() => Map.Load("a.txt", new() { Files = _ => throw mine })),
            mine);
    }

    public static void ThePackageBringsItsOwnFormatLibraries()
    {
        Expect.Equal(Map.Load("examples/puzzle.jpg").Format, "jpeg");
        string[] loaded = File.ReadLines("/proc/self/maps").Select(Path.GetFileName).ToArray()!;
        foreach (string name in new[] { "png", "jpeg", "zstd", "pugixml", "yaml-cpp" })
        {
            Expect.That(loaded.Any(file => file.StartsWith($"liblabyrinth-{name}", StringComparison.Ordinal)), name);
            Expect.That(!loaded.Any(file => file.StartsWith($"lib{name}", StringComparison.Ordinal)), $"no lib{name}");
        }
        Expect.Equal(Lab.Version, typeof(Lab).Assembly.GetName().Version!.ToString(3));
    }
}
