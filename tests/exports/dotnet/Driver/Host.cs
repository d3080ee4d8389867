// Stands in for Unity around one 2D component: it shows it the physics that the test runs, and calls its messages.

using System.Reflection;
using UnityEngine;
using UnityEngine.InputSystem;

class Host
{
    readonly Dictionary<int, Collider2D> colliders = new();
    MonoBehaviour component, recorder;
    Rigidbody2D body;

    public Answer Step(Tick tick)
    {
        if (tick.Add != null) Add(tick);
        else body.linearVelocity = Vector(tick.Velocity);
        body.position = Vector(tick.Position);
        for (int index = 0; index < tick.Colliders.Length; index++)
        {
            colliders.TryAdd(index, new Collider2D());
            colliders[index].transform.position = Vector(tick.Colliders[index]);
        }
        body.contacts = tick.Contacts.Select(it => new ContactPoint2D(Vector(it.Normal), it.Enabled, colliders[it.Collider])).ToList();
        var keys = Keyboard.current;
        (keys.leftArrowKey.isPressed, keys.rightArrowKey.isPressed, keys.spaceKey.isPressed) = (tick.Axis < 0, tick.Axis > 0, tick.Jump);
        Send("Update");
        Send("FixedUpdate");
        if (tick.IsLast) Send("OnDisable");
        return new(new[] { body.linearVelocity.x, body.linearVelocity.y }, body.gravityScale, Time.fixedDeltaTime, Physics2D.maxTranslationSpeed);
    }

    // Starts a new scene, with Unity's defaults.
    void Add(Tick tick)
    {
        colliders.Clear();
        (Time.fixedDeltaTime, Physics2D.maxTranslationSpeed) = (tick.Timestep ?? 0.02f, 100);
        component = (MonoBehaviour)Activator.CreateInstance(Type.GetType($"{tick.Add}, Scripts"));
        component.sibling = body = new Rigidbody2D();
        recorder = tick.Recorder == null ? null : (MonoBehaviour)Activator.CreateInstance(Type.GetType($"{tick.Recorder}, Scripts"));
        if (recorder != null)
        {
            recorder.sibling = body;
            body.sibling = new Collider2D { bounds = new Bounds { center = Vector(tick.Position), size = Vector(tick.Size) } };
        }
        if (tick.Target != null) ((dynamic)component).target = new Transform { position = Vector(tick.Target) };
        if (tick.Turn is float degrees) ((dynamic)component).Turn(degrees);
        if (tick.Toggle) ((dynamic)component).Toggle();
        Send("Awake");
        Send("Start");
    }

    void Send(string message)
    {
        foreach (var script in new[] { recorder, component })
            script?.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(script, null);
    }

    static Vector2 Vector(float[] parts) => new(parts[0], parts[1]);
}

record Tick(string Add, float? Timestep, float[] Target, float? Turn, bool Toggle, string Recorder, bool IsLast, float[] Size, float[] Position, float[] Velocity, float[][] Colliders, Contact[] Contacts, int Axis, bool Jump);

record Contact(float[] Normal, bool Enabled, int Collider);

record Answer(float[] Velocity, float GravityScale, float Timestep, float SpeedLimit);
