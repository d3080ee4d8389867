// Each way of reading input exists only where the project has it, so that a script cannot lean on the other.

#if ENABLE_LEGACY_INPUT_MANAGER || !ENABLE_INPUT_SYSTEM
namespace UnityEngine
{
    public static class Input
    {
        public static float GetAxisRaw(string axisName) => throw null;
        public static bool GetButton(string buttonName) => throw null;
    }
}
#else
namespace UnityEngine.InputSystem
{
    public class ButtonControl
    {
        public bool isPressed;
        public float ReadValue() => isPressed ? 1 : 0;
    }

    public class StickControl { public Vector2 ReadValue() => throw null; }

    public class Keyboard
    {
        public static Keyboard current { get; } = new Keyboard();
        public readonly ButtonControl leftArrowKey = new(), rightArrowKey = new(), upArrowKey = new(), downArrowKey = new();
        public readonly ButtonControl aKey = new(), dKey = new(), wKey = new(), sKey = new(), spaceKey = new();
    }

    public class Gamepad
    {
        public static Gamepad current => null;
        public StickControl leftStick => throw null;
        public ButtonControl buttonSouth => throw null;
    }
}
#endif
