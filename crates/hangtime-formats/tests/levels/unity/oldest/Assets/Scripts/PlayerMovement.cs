public class PlayerMovement : UnityEngine.MonoBehaviour
{
    public float runSpeed, jumpSpeed, coyoteTime;
}
