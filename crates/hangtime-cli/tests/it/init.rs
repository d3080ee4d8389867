//! `init` and `schema`.

use hangtime::Preset;
use hangtime_formats::profile::template;
use hangtime_messages::Voice;

use crate::support::Sandbox;

#[test]
fn init_replaces_a_profile_only_by_force() {
    let sandbox = Sandbox::new();
    sandbox.run("init").exits(0);
    sandbox.run("init --preset floaty --schema").exits(2).says("--force");
    assert_eq!(sandbox.read("hangtime.toml"), template(Preset::default(), Voice::default()));
    assert!(!sandbox.path("hangtime.schema.json").exists());
    sandbox.run("init --preset Floaty --force").exits(0);
    assert_eq!(sandbox.read("hangtime.toml"), template(Preset::Floaty, Voice::default()));
    sandbox.run("init --preset floty").exits(2).says("floaty");
}

#[test]
fn init_can_point_editors_at_a_schema_beside_the_profile() {
    let sandbox = Sandbox::new();
    sandbox.write("game/level.txt", "").run("init --schema --out game/hero.toml").exits(0);
    assert!(sandbox.read("game/hero.toml").starts_with("#:schema ./hangtime.schema.json\n"));
    assert_eq!(sandbox.read("game/hangtime.schema.json"), sandbox.run("schema").exits(0).stdout);
}
