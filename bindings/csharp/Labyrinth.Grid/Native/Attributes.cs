// What compilers look for by name, and .NET Standard 2.1 lacks.
#pragma warning disable IDE0161 // There are two namespaces.

namespace Labyrinth.Native
{
    /// <summary>Tells Mono and IL2CPP that native code calls a method.</summary>
    [System.AttributeUsage(System.AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute(System.Type type) : System.Attribute
    {
        public System.Type DelegateType { get; } = type;
    }
}

namespace System.Runtime.CompilerServices
{
    /// <summary>Allows records.</summary>
    internal static class IsExternalInit;
}
