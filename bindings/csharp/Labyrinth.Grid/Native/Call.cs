using System;
using System.Collections;
using System.Globalization;
using System.Runtime.CompilerServices;

namespace Labyrinth.Native;

/// <summary>The native options of one call. The library checks them.</summary>
internal sealed unsafe partial class Call : Handle
{
    public Call(Options? options)
    {
        SetHandle(Api.lab_options_new());
        if (IsInvalid) throw new LabyrinthException(ErrorCode.OutOfMemory, "out of memory");
        Api.lab_options_spell(this, Api.SpellPascal);
        Listen(options);
        if (options is null) return;
        foreach ((string name, object value) in options.Given) Add(name, value);
    }

    /// <summary>Adds a use of the option for each value that there is in this one.</summary>
    public void Add(string name, object? value)
    {
        byte[] key = Api.Encode(name, nameof(name));
        switch (value)
        {
            case bool on:
                Api.lab_options_add_flag(this, key, on ? 1 : 0);
                break;
            case int whole:
                Api.lab_options_add_number(this, key, whole);
                break;
            case long whole:
                // A double would round a large seed.
                Add(name, whole.ToString(CultureInfo.InvariantCulture));
                break;
            case double number:
                Api.lab_options_add_number(this, key, number);
                break;
            case string text:
                Api.lab_options_add_text(this, key, Api.Encode(text, name));
                break;
            case Enum word:
                Add(name, Words.Of(word));
                break;
            case Cell cell:
                Api.lab_options_add_cell(this, key, cell.X, cell.Y);
                break;
            case Rect(Cell first, Cell last):
                Api.lab_options_add_rect(this, key, first.X, first.Y, last.X, last.Y);
                break;
            case Grid<bool> mask:
                fixed (bool* members = mask.AsSpan())
                    Api.lab_options_add_mask(this, key, mask.Width, mask.Height, members);
                break;
            case Place { Held: Array { Length: 0 } }:
                // Adding nothing would ask for the map's default place.
                Api.lab_options_add_mask(this, key, 0, 0, null);
                break;
            case IHolder holder:
                Add(name, holder.Held);
                break;
            case ITuple pair:
                Add(name, pair[0]);
                Add(name, pair[1]);
                break;
            case IEnumerable uses:
                foreach (object? use in uses) Add(name, use);
                break;
            default:
                throw new ArgumentNullException(name);
        }
    }

    protected override void Free()
    {
        Api.lab_options_free(handle);
        if (context.IsAllocated) context.Free();
    }
}
