using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Labyrinth.Native;

internal abstract class Handle() : SafeHandle(IntPtr.Zero, ownsHandle: true)
{
    public override bool IsInvalid => handle == IntPtr.Zero;

    protected abstract void Free();

    protected sealed override bool ReleaseHandle()
    {
        Free();
        return true;
    }
}

internal sealed class MapHandle : Handle
{
    protected override void Free() => Api.lab_map_free(handle);
}

internal sealed class AnswerHandle : Handle
{
    protected override void Free() => Api.lab_answer_free(handle);
}

internal sealed class RouterHandle : Handle
{
    /// <summary>Its callbacks, which must last until no call is using the router.</summary>
    public Call? Callbacks { get; set; }

    protected override void Free()
    {
        Api.lab_router_free(handle);
        Callbacks?.Dispose();
    }
}

/// <summary>Text that the library hands out. Taking it frees it.</summary>
internal sealed unsafe class TextHandle : Handle
{
    public byte[] TakeBytes(nuint size)
    {
        using (this) return new ReadOnlySpan<byte>((void*)handle, checked((int)size)).ToArray();
    }

    public string TakeString(nuint size)
    {
        using (this) return Encoding.UTF8.GetString((byte*)handle, checked((int)size));
    }

    protected override void Free() => Api.lab_free(handle);
}
