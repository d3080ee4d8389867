// The signatures of the little of Unity that the components use. They catch faults of syntax and type, and do nothing.

using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public class RequireComponent : Attribute { public RequireComponent(Type required) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    public class Component
    {
        public Transform transform => throw null;
        public T GetComponent<T>() => throw null;
    }

    public class MonoBehaviour : Component { }
    public class Transform : Component { public Vector3 position { get; set; } }
    public static class Time { public static float fixedDeltaTime { get; set; } }

    public static class Input
    {
        public static float GetAxisRaw(string axisName) => throw null;
        public static bool GetButton(string buttonName) => throw null;
    }

    public static class Mathf
    {
        public static float Abs(float f) => throw null;
        public static float Sign(float f) => throw null;
        public static float Min(float a, float b) => throw null;
    }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => throw null;
        public static Vector2 operator /(Vector2 a, float d) => throw null;
    }

    public struct Vector3
    {
        public Vector3(float x, float y, float z) => throw null;
        public static Vector3 right => throw null;
        public static Vector3 up => throw null;
        public float magnitude => throw null;
        public Vector3 normalized => throw null;
        public static float Dot(Vector3 lhs, Vector3 rhs) => throw null;
        public static Vector3 operator +(Vector3 a, Vector3 b) => throw null;
        public static Vector3 operator -(Vector3 a, Vector3 b) => throw null;
        public static Vector3 operator *(Vector3 a, float d) => throw null;
    }

    public enum RigidbodyInterpolation2D { None, Interpolate, Extrapolate }
    public enum CollisionDetectionMode2D { Discrete, Continuous }
    public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4 }

    public struct ContactPoint2D
    {
        public Vector2 normal => throw null;
        public bool enabled => throw null;
    }

    public class PhysicsMaterial2D
    {
        public float friction { get; set; }
        public float bounciness { get; set; }
    }

    public class Rigidbody2D : Component
    {
        public float gravityScale { get; set; }
        public bool freezeRotation { get; set; }
        public RigidbodyInterpolation2D interpolation { get; set; }
        public CollisionDetectionMode2D collisionDetectionMode { get; set; }
        public PhysicsMaterial2D sharedMaterial { get; set; }
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get; set; }
#else
        public Vector2 velocity { get; set; }
#endif
        public int GetContacts(List<ContactPoint2D> contacts) => throw null;
    }

    public class CharacterController : Component
    {
        public float minMoveDistance { get; set; }
        public float skinWidth { get; set; }
        public CollisionFlags Move(Vector3 motion) => throw null;
    }
}
