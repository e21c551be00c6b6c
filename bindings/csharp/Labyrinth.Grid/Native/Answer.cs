using System;

namespace Labyrinth.Native;

/// <summary>All that a result is made from.</summary>
internal readonly record struct Answer(AnswerHandle Handle, Map Map, string[] Warnings)
{
    public Value this[string key] => new(Api.lab_answer_get(Handle, Api.Encode(key, nameof(key))));

    /// <summary>The result takes over the handle, which is freed if it cannot be made.</summary>
    public T Into<T>(Func<Answer, T> make) where T : Result
    {
        T? result = null;
        try
        {
            return result = make(this);
        }
        finally
        {
            if (result is null) Handle.Dispose();
        }
    }
}
