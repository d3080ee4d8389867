//! `hangtime check`: what it says of things that it does not know, and of near misses.

use crate::check::project;

/// A goal on a ledge of this height, and these objects on the floor before it.
fn ledge(height: u32, objects: &str) -> String {
    let top = 160 - height;
    format!(
        r#"<map orientation="orthogonal" width="20" height="11" tilewidth="16" tileheight="16">
        <objectgroup name="things">
        <object id="1" type="solid" x="0" y="160" width="320" height="16"/>
        <object id="2" type="solid" x="256" y="{top}" width="64" height="{height}"/>
        <object id="3" type="start" x="24" y="160"><point/></object>
        <object id="4" type="goal" x="304" y="{}" width="16" height="4"/>
        {objects}</objectgroup></map>"#,
        top - 24
    )
}

/// Checks `level.tmx` under a jump of 48 px, with these further settings and flags.
fn check(level: &str, settings: &str, flags: &str) -> crate::support::Run {
    let tuning = "body = { width = 12, height = 14 }\nrun.speed = 120\n\
                  jump = { height = 48, airtime = 0.6 }";
    let sandbox = project();
    sandbox.write("level.tmx", level).write("hangtime.toml", format!("{tuning}\n{settings}"));
    sandbox.run(&format!("check level.tmx {flags}"))
}

#[test]
fn an_unknown_is_named_with_a_line_that_settles_it() {
    let rope = ledge(96, r#"<object id="5" name="Rope" x="230" y="70" width="4" height="70"/>"#);
    let line = r#"roles.empty = ["Rope"]"#;
    check(&rope, "", "").exits(3).prints("Rope at 232,105").prints(line);
    check(&rope, &format!("[level]\n{line}"), "").exits(1);

    let cannon = r#"<object id="5" name="Cannon" x="220" y="156" width="16" height="4"/>"#;
    let line = r#"properties."Cannon".spring_height = "#;
    check(&ledge(96, cannon), "", "").exits(3).prints(line);
    check(&ledge(96, cannon), &format!("[level]\n{line}120"), "").exits(0);
}

#[test]
fn the_margin_comes_from_the_flag_or_else_from_the_settings() {
    let level = ledge(50, "");
    check(&level, "", "").exits(1);
    check(&level, "", "--margin 3").exits(3).prints("less than the margin");
    check(&level, "check.margin = '1/4 tile'", "").exits(3);
    check(&level, "check.margin = 3", "--margin 2").exits(1);
    check(&level, "", "--margin -1").exits(2).says("--margin");
}
