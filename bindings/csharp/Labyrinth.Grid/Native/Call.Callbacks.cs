using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Labyrinth.Native;

// The callbacks are static, as compiling ahead of time requires. An exception must not unwind
// through native code, so each is kept, and thrown again once the call has returned.
internal sealed partial class Call
{
    private static readonly Api.WarningCallback WarningCallback = OnWarning;
    private static readonly Api.ProgressCallback ProgressCallback = OnProgress;
    private static readonly Api.FileCallback FileCallback = OnFile;

    private readonly List<string> warnings = [];
    private GCHandle context;
    private Action<double>? onProgress;
    private Func<string, byte[]?>? files;
    private Exception? failure;

    public CancellationToken Cancellation { get; set; }

    /// <summary>Comes after native work, and throws if that or a callback failed.</summary>
    public void End(int code)
    {
        if (code != Api.Ok) warnings.Clear();
        Exception? thrown = failure;
        failure = null;
        if (thrown is not null) ExceptionDispatchInfo.Throw(thrown);
        if (code == Api.Stopped) throw new OperationCanceledException(Cancellation);
        Api.Check(code);
    }

    public string[] TakeWarnings()
    {
        string[] taken = [.. warnings];
        warnings.Clear();
        return taken;
    }

    private void Listen(Options? options)
    {
        // Weak, so that a router is still collected when its own callback refers to it.
        context = GCHandle.Alloc(this, GCHandleType.Weak);
        IntPtr self = GCHandle.ToIntPtr(context);
        onProgress = options?.OnProgress;
        files = options?.Files;
        Api.lab_options_on_warning(this, WarningCallback, self);
        Api.lab_options_on_progress(this, ProgressCallback, self);
        if (files is not null) Api.lab_options_on_file(this, FileCallback, self);
    }

    private static Call Of(IntPtr context) => (Call)GCHandle.FromIntPtr(context).Target;

    [MonoPInvokeCallback(typeof(Api.WarningCallback))]
    private static void OnWarning(IntPtr context, IntPtr warning)
    {
        Call call = Of(context);
        try
        {
            call.warnings.Add(Api.Decode(warning));
        }
        catch (Exception thrown)
        {
            call.failure ??= thrown;
        }
    }

    [MonoPInvokeCallback(typeof(Api.ProgressCallback))]
    private static int OnProgress(IntPtr context, double share)
    {
        Call call = Of(context);
        try
        {
            call.onProgress?.Invoke(share);
        }
        catch (Exception thrown)
        {
            call.failure ??= thrown;
        }
        return call.failure is not null || call.Cancellation.IsCancellationRequested ? 1 : 0;
    }

    [MonoPInvokeCallback(typeof(Api.FileCallback))]
    private static int OnFile(IntPtr context, IntPtr path, IntPtr file)
    {
        Call call = Of(context);
        try
        {
            if (call.files!(Api.Decode(path)) is not { } content) return (int)ErrorCode.MissingFile;
            Api.lab_file_append(file, content, (nuint)content.Length);
            return Api.Ok;
        }
        catch (Exception thrown)
        {
            call.failure ??= thrown;
            return (int)ErrorCode.IoFailure;
        }
    }
}
