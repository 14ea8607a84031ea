//! A file that is named for output is replaced only when the new one is whole, and of its kind.

use std::fs;

use crate::program::Home;

const ARENA: &str = "arena --shooter hunt --size 3x3 --fleet 2 --seed 1";

#[test]
fn a_file_of_another_kind_is_refused_before_the_work() {
    // These games would take days.
    let arena = format!("{ARENA} --games 100000000000");
    let with_remarks = "seed,game,entry,shooter,defender,shots,my remarks\n";
    let cases = [
        (format!("{arena} --csv bot.py"), "bot.py", "print('ready')\n"),
        (format!("{arena} --csv games.csv"), "games.csv", "name,mark\nAda,10\n"),
        (format!("{arena} --csv games.csv"), "games.csv", with_remarks),
        (format!("{arena} --save 2 --logs ."), "seed-1-game-2.log", "E5 miss\n"),
        ("man --output .".to_owned(), "battleship-play.1", "my notes\n"),
    ];
    for (command, file, text) in cases {
        let home = Home::new();
        fs::write(home.join(file), text).unwrap();
        let refusal = home.run(&command, "");
        assert_eq!(refusal.status, 2);
        assert!(refusal.err.contains(&format!("{file}: it is not")), "{refusal:?}");
        assert_eq!(fs::read_to_string(home.join(file)).unwrap(), text);
        assert_eq!(fs::read_dir(home.join("")).unwrap().count(), 1);
    }
}

#[test]
fn an_earlier_output_is_replaced() {
    let home = Home::new();
    let as_a_spreadsheet_saves_it = "\u{feff}seed;game;entry;shooter;defender;shots;turns\r\n";
    fs::write(home.join("games.csv"), as_a_spreadsheet_saves_it).unwrap();
    for games in [3, 2] {
        home.run(&format!("{ARENA} --games {games} --csv games.csv --save all"), "").success();
        assert_eq!(fs::read_to_string(home.join("games.csv")).unwrap().lines().count(), games + 1);
        home.run("man --output pages", "").success();
    }
}

#[cfg(unix)]
#[test]
fn a_killed_run_leaves_the_earlier_file_and_nothing_else() {
    let home = Home::new();
    home.run(&format!("{ARENA} --games 3 --csv games.csv"), "").success();
    let earlier = fs::read(home.join("games.csv")).unwrap();
    let killer = r#"--defender 'cmd:sh -c "kill -KILL $PPID"'"#;
    let run = home.command(&format!("{ARENA} --csv games.csv {killer}")).output().unwrap();
    assert_eq!(run.status.code(), None);
    assert_eq!(fs::read(home.join("games.csv")).unwrap(), earlier);
    assert_eq!(fs::read_dir(home.join("")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_or_a_pipe_is_written_through() {
    let home = Home::new();
    fs::write(home.join("games.csv"), "").unwrap();
    std::os::unix::fs::symlink("games.csv", home.join("link.csv")).unwrap();
    home.run(&format!("{ARENA} --games 3 --csv link.csv"), "").success();
    let table = fs::read_to_string(home.join("games.csv")).unwrap();
    assert_eq!(table.lines().count(), 4);

    std::os::unix::fs::symlink("/dev/stdout", home.join("pipe")).unwrap();
    let piped = home.run(&format!("{ARENA} --games 3 --csv pipe"), "").success();
    assert!(piped.out.starts_with(&table));
}
