// Builds towers that lengthen the creeps' walk without ever sealing it, then marches a wave.
using Labyrinth;

using Map level = Map.Parse("""
    ....................
    ....................
    .......##...........
    .......##...........
    ....................
    ....................
    """);
Cell[] spawns = [(0, 0), (0, 5)];
Cell keep = (19, 2);
const int Side = 2;

// The game's own buffers, which every turn uses again.
Grid<bool> walls = level.GetWalls();
var allowed = new Grid<bool>(level.Width, level.Height);
var field = new Grid<double>(level.Width, level.Height);
var flow = new Grid<Step>(level.Width, level.Height);

foreach (Cell click in new Cell[] { (3, 0), (3, 2), (3, 4), (11, 4), (11, 2), (11, 0), (15, 1) })
{
    using Map now = Map.Create(level.Width, level.Height, walls.AsSpan());
    now.Allowed(spawns, keep, Side, Side, allowed.AsSpan());
    Console.WriteLine($"A tower at {click} {(allowed[click] ? "is built" : "would seal the way")}.");
    if (!allowed[click]) continue;
    for (int i = 0; i < Side * Side; ++i) walls[click.X + (i % Side), click.Y + (i / Side)] = true;
}

// One flow field leads every creep, wherever it stands.
using Map map = Map.Create(level.Width, level.Height, walls.AsSpan());
using var router = new Router(map);
router.DistanceTo([keep], field.AsSpan(), flow.AsSpan());

var trodden = new Grid<bool>(map.Width, map.Height);
foreach (Cell spawn in spawns)
{
    Console.WriteLine($"The creep from {spawn} takes {field[spawn]} steps.");
    for (Cell creep = spawn; creep != keep; creep += flow[creep]) trodden[creep] = true;
}
for (int y = 0; y < map.Height; ++y)
{
    for (int x = 0; x < map.Width; ++x)
        Console.Write(keep == (x, y) ? 'K' : walls[x, y] ? '#' : trodden[x, y] ? '*' : '.');
    Console.WriteLine();
}
