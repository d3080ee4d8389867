using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public enum RigidbodyInterpolation2D { None, Interpolate, Extrapolate }
    public enum CollisionDetectionMode2D { Discrete, Continuous }
    public enum ForceMode2D { Force, Impulse }

    public static class Physics2D
    {
        public static Vector2 gravity => new Vector2(0, -9.81f);
        public static float maxTranslationSpeed { get; set; }
    }

    public class Collision2D { }

    public class Collider2D : Component
    {
        public Rigidbody2D attachedRigidbody => null;
        public bool enabled => true;
        public bool isTrigger => false;
        public Bounds bounds { get; set; }
    }

    public struct ContactPoint2D
    {
        public ContactPoint2D(Vector2 normal, bool enabled, Collider2D collider) => (this.normal, this.enabled, this.collider) = (normal, enabled, collider);
        public Vector2 normal { get; }
        public bool enabled { get; }
        public Collider2D collider { get; }
    }

    public struct ContactFilter2D
    {
        public float minNormalAngle, maxNormalAngle;
        public void SetNormalAngle(float min, float max) => (minNormalAngle, maxNormalAngle) = (min, max);
    }

    public class PhysicsMaterial2D
    {
        public float friction { get; set; }
        public float bounciness { get; set; }
    }

    public class Rigidbody2D : Component
    {
        // Not Unity's: what the test's physics found.
        public List<ContactPoint2D> contacts;
        Vector2 speed;

        public float gravityScale { get; set; } = 1;
        public float mass { get; set; } = 2.5f;
        public Vector2 position { get; set; }
        public bool freezeRotation { get; set; }
        public RigidbodyInterpolation2D interpolation { get; set; }
        public CollisionDetectionMode2D collisionDetectionMode { get; set; }
        public PhysicsMaterial2D sharedMaterial { get; set; }
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get => speed; set => speed = value; }
#else
        public Vector2 velocity { get => speed; set => speed = value; }
#endif

        public void AddForce(Vector2 force, ForceMode2D mode = ForceMode2D.Force) => speed += force / mass * (mode == ForceMode2D.Force ? Time.fixedDeltaTime : 1);

        public int GetContacts(List<ContactPoint2D> results)
        {
            results.Clear();
            results.AddRange(contacts);
            return contacts.Count;
        }

        public bool IsTouching(ContactFilter2D filter) => contacts.Exists(contact =>
        {
            float angle = MathF.Atan2(contact.normal.y, contact.normal.x) / Mathf.Deg2Rad;
            return contact.enabled && angle >= filter.minNormalAngle && angle <= filter.maxNormalAngle;
        });
    }

    public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4 }
    public enum CollisionDetectionMode { Discrete, Continuous, ContinuousDynamic }
    public enum ForceMode { Force, Impulse }

    public static class Physics
    {
        public static Vector3 gravity => throw null;
        public static void SyncTransforms() => throw null;
    }

    public class Collision { }

    public class Rigidbody : Component
    {
        public float mass { get; set; }
        public bool useGravity { get; set; }
        public CollisionDetectionMode collisionDetectionMode { get; set; }
        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force) => throw null;
    }

    public class ControllerColliderHit
    {
        public Vector3 normal => throw null;
        public Transform transform => throw null;
    }

    public class CharacterController : Component
    {
        public float height { get; set; }
        public float radius { get; set; }
        public float stepOffset { get; set; }
        public float minMoveDistance { get; set; }
        public float skinWidth { get; set; }
        public CollisionFlags Move(Vector3 motion) => throw null;
    }
}
