//! `battleship completions` and `battleship man`.

use crate::program::{Home, run};

#[test]
fn every_shell_completes_commands_and_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = run(&format!("completions {shell}"), "").success().out;
        assert!(script.contains("advise") && script.contains("resume"), "{shell}");
    }
}

#[test]
fn there_is_a_man_page_for_the_program_and_for_each_command() {
    assert!(run("man", "").success().out.contains(".TH battleship 1"));
    let home = Home::new();
    home.run("man --output pages", "").success();
    let page = std::fs::read_to_string(home.join("pages/battleship-play.1")).unwrap();
    assert!(page.contains(r"\-\-resume"));
}
