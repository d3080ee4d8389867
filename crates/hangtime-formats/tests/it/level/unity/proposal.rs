//! The tuning that is proposed from a player's saved fields.

use hangtime::Value;

use super::*;

/// The proposed number for each key, from a player with this rigid body and script.
fn proposed<const N: usize>(body: &str, fields: &str, keys: [&str; N]) -> [Option<f64>; N] {
    let player =
        object(10, "Player", 0.0, 1.0).solid(1.0, 1.0).with(50, body).script("Move", fields);
    let data = [document(114, 11400000, "jumpHeight: 3.5, jumpTimeToApex: 0.3")];
    let project = Project::holding(&[player.text(), floor()]).with_asset("data", "asset", &data);
    let proposal = project.read().explanation.scene.unwrap().proposal;
    keys.map(|key| match proposal.iter().find(|it| it.key == key)?.value {
        Value::Number(number) => Some(number),
        _ => None,
    })
}

#[test]
fn the_plain_jump_and_run_are_told_from_their_neighbours() {
    let fields = "wallJumpForce: {x: 5, y: 6}, waterJumpSpeed: 13, dashSpeed: 20, jumpForce: 10, \
                  climbSpeed: 2, moveSpeed: 7, jumpForceMultiplier: 2";
    let keys = [
        "jump.speed",
        "jump.gravity",
        "run.speed",
        "dash.speed",
        "climb.speed",
        "wall.jump_height",
    ];
    assert_eq!(
        proposed("m_GravityScale: 2", fields, keys),
        [10.0, 19.62, 7.0, 20.0, 2.0, 0.9174].map(Some)
    );
}

#[test]
fn a_force_too_large_to_be_a_speed_acts_for_one_step() {
    assert_eq!(
        proposed("m_GravityScale: 1, m_Mass: 2", "jumpPower: 600", ["jump.speed"]),
        [Some(6.0)]
    );
}

#[test]
fn a_scriptable_object_may_state_the_jump_by_height_and_time() {
    let keys = ["jump.height", "jump.time_to_apex", "jump.gravity"];
    let fields = "data: {fileID: 11400000, guid: data}";
    assert_eq!(proposed("m_GravityScale: 1", fields, keys), [Some(3.5), Some(0.3), None]);
}

#[test]
fn what_is_not_saved_comes_from_the_built_in_profile() {
    let keys = ["jump.height", "jump.gravity", "run.speed", "jump.air_jumps"];
    assert_eq!(proposed("m_GravityScale: 0", "", keys), [Some(3.5), Some(9.81), Some(9.0), None]);
}

#[test]
fn a_jump_height_that_is_too_high_for_the_body_is_a_speed() {
    let jump = |fields| proposed("m_GravityScale: 3", fields, ["jump.height", "jump.speed"]);
    assert_eq!(jump("jumpHeight: 4"), [Some(4.0), None]);
    assert_eq!(jump("jumpHeight: 12"), [None, Some(12.0)]);
}
