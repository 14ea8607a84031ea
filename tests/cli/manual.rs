//! `battleship completions` and `battleship man`.

use std::process::Command;

fn output(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_battleship")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_shell_completes_commands_and_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = output(&["completions", shell]);
        assert!(script.contains("advise") && script.contains("resume"), "{shell}");
    }
}

#[test]
fn there_is_a_man_page_for_the_program_and_for_each_command() {
    assert!(output(&["man"]).contains(".TH battleship 1"));
    let folder = tempfile::tempdir().unwrap();
    output(&["man", "--output", folder.path().to_str().unwrap()]);
    let page = std::fs::read_to_string(folder.path().join("battleship-play.1")).unwrap();
    assert!(page.contains(r"\-\-resume"));
}
