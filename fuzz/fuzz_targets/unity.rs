//! The input takes the place of the file that it resembles in our own Unity project.

#![no_main]

use hangtime_formats::bundle::{Bundle, Files};
use hangtime_formats::level::LevelSettings;

macro_rules! project {
    ($($path:literal,)+) => {
        [$(($path, &include_bytes!(
            concat!("../../crates/hangtime-formats/tests/levels/unity/newest/", $path)
        )[..])),+]
    };
}

const SCENE: &str = "Assets/Scenes/Cave.unity";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let project = project![
        "Assets/Art/Tiles.png",
        "Assets/Art/Tiles.png.meta",
        "Assets/Prefabs/Coin.prefab",
        "Assets/Prefabs/Coin.prefab.meta",
        "Assets/Prefabs/Ledge.prefab",
        "Assets/Prefabs/Ledge.prefab.meta",
        "Assets/Prefabs/Player.prefab",
        "Assets/Prefabs/Player.prefab.meta",
        "Assets/Prefabs/Terrain.prefab",
        "Assets/Prefabs/Terrain.prefab.meta",
        "Assets/Scenes/Cave.unity",
        "ProjectSettings/Physics2DSettings.asset",
    ];
    let mut files: Files = project.map(|(path, bytes)| (path.into(), bytes.into())).into();
    let holds = |mark: &str| String::from_utf8_lossy(bytes).contains(mark);
    let marks = [
        ("TextureImporter", "Assets/Art/Tiles.png.meta"),
        ("Physics2DSettings", "ProjectSettings/Physics2DSettings.asset"),
        ("m_Name: Ledge", "Assets/Prefabs/Ledge.prefab"),
        ("m_Name: Player", "Assets/Prefabs/Player.prefab"),
        ("m_Name: Terrain", "Assets/Prefabs/Terrain.prefab"),
    ];
    let path = marks.into_iter().find(|(mark, _)| holds(mark)).map_or(SCENE, |(_, path)| path);
    files.insert(path.into(), bytes.into());

    let mut settings = LevelSettings::default();
    settings.allow_missing = true;
    if let Ok((_, readings)) = Bundle::pick(SCENE, &files[SCENE], settings, &files) {
        assert!(readings[0].level.start.is_none_or(|start| start.is_finite()));
    }
});
