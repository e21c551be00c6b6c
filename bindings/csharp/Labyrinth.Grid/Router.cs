using System;
using System.Collections.Generic;
using System.Threading;
using Labyrinth.Native;

namespace Labyrinth;

/// <summary>
/// Answers many routes on one map, keeping its tables and scratch memory. The methods that take
/// cells allocate no managed memory. Threads that share a router take turns.
/// </summary>
public sealed unsafe class Router : IDisposable
{
    private readonly Map map;
    private readonly Call call;
    private readonly RouterHandle handle;

    /// <summary>The options are read now, and hold for every route.</summary>
    public Router(Map map, RouterOptions? options = null)
    {
        this.map = map ?? throw new ArgumentNullException(nameof(map));
        call = new(options);
        call.End(Api.lab_router_new(map.Handle, call, out handle));
        handle.Callbacks = call;
        Warnings = call.TakeWarnings();
    }

    /// <summary>What was ignored among its options.</summary>
    public IReadOnlyList<string> Warnings { get; }

    /// <summary>Builds an index that makes later routes quicker.</summary>
    /// <returns>Whether there is one for these options.</returns>
    public bool Prepare(CancellationToken cancellationToken = default)
    {
        using var turn = new Turn(call, cancellationToken);
        call.End(Api.lab_router_prepare(handle, out int indexed));
        return indexed != 0;
    }

    /// <summary>The whole answer of <see cref="Map.Route"/>. A null end is the map's own.</summary>
    public RouteResult Route(
        Place? from = null, Place? to = null, CancellationToken cancellationToken = default)
    {
        using var ends = new Call(null);
        if (from is not null) ends.Add(nameof(RouteOptions.From), from);
        if (to is not null) ends.Add(nameof(RouteOptions.To), to);
        using var turn = new Turn(call, cancellationToken);
        call.End(Api.lab_router_ask(handle, ends, out AnswerHandle found));
        return new Answer(found, map, call.TakeWarnings()).Into(answer => new RouteResult(answer));
    }

    /// <summary>Writes the cheapest route into a buffer.</summary>
    /// <param name="from">The start.</param>
    /// <param name="to">The goal.</param>
    /// <param name="moves">Takes as many of the first moves as fit.</param>
    /// <param name="count">The number of moves in the whole route.</param>
    /// <returns>Its cost, or null where there is no way.</returns>
    public double? Route(Cell from, Cell to, Span<Move> moves, out int count)
    {
        nuint all;
        fixed (Move* items = moves)
        {
            double? cost = Find(from, to, items, moves.Length, &all);
            count = checked((int)all);
            return cost;
        }
    }

    /// <summary>The cost alone, which is quicker; null where there is no way.</summary>
    public double? Cost(Cell from, Cell to) => Find(from, to, null, 0, null);

    /// <summary>Writes the cost from the nearest of some cells to every cell, or infinity.</summary>
    public void Distance(ReadOnlySpan<Cell> from, Span<double> field)
    {
        map.CheckRoom(field.Length, nameof(field));
        using var turn = new Turn(call, CancellationToken.None);
        fixed (Cell* cells = from)
        fixed (double* costs = field)
        {
            call.End(Api.lab_router_distance(
                handle, cells, (nuint)from.Length, costs, (nuint)field.Length));
        }
    }

    /// <summary>
    /// Writes the cost from every cell to the nearest of some cells, or infinity, and each cell's
    /// first step on the way.
    /// </summary>
    public void DistanceTo(ReadOnlySpan<Cell> to, Span<double> field, Span<Step> flow)
    {
        map.CheckRoom(field.Length, nameof(field));
        map.CheckRoom(flow.Length, nameof(flow));
        using var turn = new Turn(call, CancellationToken.None);
        fixed (Cell* cells = to)
        fixed (double* costs = field)
        fixed (Step* steps = flow)
        {
            call.End(Api.lab_router_distance_to(
                handle, cells, (nuint)to.Length, costs, steps, (nuint)field.Length));
        }
    }

    /// <summary>Frees it as soon as no call is using it. Its results stay usable.</summary>
    public void Dispose() => handle.Dispose();

    private double? Find(Cell from, Cell to, Move* moves, int capacity, nuint* count)
    {
        using var turn = new Turn(call, CancellationToken.None);
        double cost;
        call.End(Api.lab_router_route(handle, &from, &to, &cost, moves, (nuint)capacity, count));
        return double.IsInfinity(cost) ? null : cost;
    }

    /// <summary>The sole use of the native router, whose scratch memory serves one call.</summary>
    private readonly ref struct Turn
    {
        private readonly Call call;

        public Turn(Call call, CancellationToken cancellationToken)
        {
            if (Monitor.IsEntered(call))
                throw new InvalidOperationException("A router's own callback cannot use it.");
            cancellationToken.ThrowIfCancellationRequested();
            this.call = call;
            Monitor.Enter(call);
            call.Cancellation = cancellationToken;
        }

        public void Dispose() => Monitor.Exit(call);
    }
}
