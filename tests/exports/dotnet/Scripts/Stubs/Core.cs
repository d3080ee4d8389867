// The little of Unity that the exported scripts use, with the signatures of its reference for 2021.3, 2022.3 and 6.
// What the 2D components need does work. The rest throws, and catches only faults of syntax and type.

using System;

namespace UnityEngine
{
    public class RequireComponent : Attribute { public RequireComponent(Type required) { } }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    public class Object { public static void Destroy(Object target) => throw null; }
    public class GameObject : Object { }

    public class Component : Object
    {
        // Not Unity's: the one other component on the object.
        public Component sibling;
        Transform own;

        public GameObject gameObject => throw null;
        public Transform transform => own ??= new Transform();
        public T GetComponent<T>() => (T)(object)sibling;
        public T GetComponentInParent<T>() => GetComponent<T>();
        public T[] GetComponentsInChildren<T>() => new[] { sibling.GetComponent<T>() };
    }

    public class MonoBehaviour : Component { }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Vector3 forward => throw null;
    }

    public static class Application { public static string persistentDataPath => "."; }
    public static class Debug { public static void Log(object message) { } }

    public struct Bounds
    {
        public Vector3 center, size;
        public Vector3 min => center - new Vector3(size.x / 2, size.y / 2, 0);

        public void Encapsulate(Bounds bounds)
        {
            if (!Equals(bounds)) throw new NotSupportedException("the test's body has one collider");
        }
    }

    public static class Time
    {
        public static float fixedDeltaTime { get; set; }
        public static float fixedTime => throw null;
        public static float time => throw null;
    }

    public static class Mathf
    {
        public const float Deg2Rad = MathF.PI / 180;
        public static float Abs(float f) => Math.Abs(f);
        public static float Sign(float f) => f < 0 ? -1 : 1;
        public static float Sin(float f) => MathF.Sin(f);
        public static float Cos(float f) => MathF.Cos(f);
        public static float Min(float a, float b) => Math.Min(a, b);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Clamp(float value, float min, float max) => Math.Clamp(value, min, max);
        public static float MoveTowards(float current, float target, float maxDelta) => Clamp(target, current - maxDelta, current + maxDelta);
    }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
        public static Vector2 zero => default;
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, float d) => new Vector2(a.x * d, a.y * d);
        public static Vector2 operator /(Vector2 a, float d) => new Vector2(a.x / d, a.y / d);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public static Vector3 right => throw null;
        public static Vector3 up => throw null;
        public static Vector3 zero => throw null;
        public float magnitude => throw null;
        public Vector3 normalized => throw null;
        public static float Dot(Vector3 lhs, Vector3 rhs) => throw null;
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => throw null;
        public static Vector3 operator +(Vector3 a, Vector3 b) => throw null;
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator *(Vector3 a, float d) => throw null;
        public static Vector3 operator /(Vector3 a, float d) => throw null;
        public static bool operator ==(Vector3 lhs, Vector3 rhs) => throw null;
        public static bool operator !=(Vector3 lhs, Vector3 rhs) => throw null;
        public override bool Equals(object other) => other is Vector3 v && (x, y, z) == (v.x, v.y, v.z);
        public override int GetHashCode() => throw null;
    }

    // It turns about z only.
    public struct Quaternion
    {
        float cos, sin;
        public static Quaternion Euler(float x, float y, float z) => new Quaternion { cos = Mathf.Cos(z * Mathf.Deg2Rad), sin = Mathf.Sin(z * Mathf.Deg2Rad) };
        public static Vector3 operator *(Quaternion q, Vector3 p) => new Vector3(q.cos * p.x - q.sin * p.y, q.sin * p.x + q.cos * p.y, p.z);
    }
}
