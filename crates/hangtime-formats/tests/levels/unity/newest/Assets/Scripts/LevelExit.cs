public class LevelExit : UnityEngine.MonoBehaviour
{
    public string farewell;
}
