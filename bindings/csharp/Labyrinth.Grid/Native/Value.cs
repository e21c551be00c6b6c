using System;
using System.Collections.Generic;

namespace Labyrinth.Native;

/// <summary>A part of a native answer, to be copied while that lasts.</summary>
internal readonly unsafe partial struct Value(IntPtr pointer)
{
    private Api.Kind Kind => Api.lab_value_type(pointer);

    private int Count => checked((int)Api.lab_value_count(pointer));

    public Value this[string key] => new(Api.lab_value_get(pointer, Api.Encode(key, nameof(key))));

    public Value? OrNull() => Kind == Api.Kind.Null ? null : this;

    public double ToNumber() => Api.lab_value_number(Expect(Api.Kind.Number));

    public int ToInt32() => (int)ToNumber();

    public long ToInt64() => (long)ToNumber();

    public string ToText() => Api.Decode(Api.lab_value_text(Expect(Api.Kind.Text)));

    public Cell ToCell() => Copy(Api.lab_value_cell(pointer), 1)[0];

    public Point ToPoint() => new(At(0).ToNumber(), At(1).ToNumber());

    public Cell[] ToCells() => Copy(Api.lab_value_cells(Expect(Api.Kind.List)), Count);

    public Move[] ToMoves() => Copy(Api.lab_value_moves(Expect(Api.Kind.List)), Count);

    public Grid<double> ToField(Map map) => Over(map, Api.lab_value_field(pointer));

    public Grid<Step> ToFlow(Map map) => Over(map, Api.lab_value_flow(pointer));

    public Grid<bool> ToMask(Map map) => Over(map, (bool*)Api.lab_value_mask(pointer));

    public T[] ToList<T>(Func<Value, T> read)
    {
        var items = new T[checked((int)Api.lab_value_count(Expect(Api.Kind.List)))];
        for (int i = 0; i < items.Length; ++i) items[i] = read(At(i));
        return items;
    }

    public Dictionary<string, object?> ToProperties()
    {
        var properties = new Dictionary<string, object?>();
        for (int i = 0; i < Count; ++i)
            properties[Api.Decode(Api.lab_value_key(pointer, (nuint)i))] = At(i).ToObject();
        return properties;
    }

    private object? ToObject() => Kind switch
    {
        Api.Kind.Null => null,
        Api.Kind.Boolean => Api.lab_value_number(pointer) != 0,
        Api.Kind.Number => ToNumber(),
        Api.Kind.Text => ToText(),
        Api.Kind.Object => ToProperties(),
        _ => ToList(item => item.ToObject()),
    };

    private IntPtr Expect(Api.Kind kind) => Kind == kind ? pointer : throw Unreadable();

    private Value At(int index)
    {
        IntPtr item = Api.lab_value_item(pointer, (nuint)index);
        return item != IntPtr.Zero ? new(item) : throw Unreadable();
    }

    private Grid<T> Over<T>(Map map, T* items) where T : unmanaged =>
        Count == 0 ? new(0, 0) : new(map.Width, map.Height, Copy(items, Count));

    private static T[] Copy<T>(T* items, int count) where T : unmanaged =>
        items != null || count == 0 ? new Span<T>(items, count).ToArray() : throw Unreadable();

    private static LabyrinthException Unreadable() => new(
        ErrorCode.Fault,
        "cannot read the answer: memory ran out, or the native library is of another version");
}
