//! Runs between built-in players.

use super::Arena;

#[test]
fn a_game_depends_only_on_the_seed_and_its_number() {
    let arena = Arena::new();
    let shots = |flags| arena.shots(&format!("--shooter hunt {flags}"));
    let whole = shots("--games 30 --threads 1");
    assert_eq!(whole, shots("--games 30 --threads 5"));
    assert_eq!(whole, [shots("--games 12"), shots("--first-game 13 --games 18")].concat());
    assert_ne!(whole, shots("--games 30 --placement largest-first"));
}

#[test]
fn the_figures_are_those_of_the_games() {
    let arena = Arena::new();
    let mut shots = arena.shots("--shooter hunt --games 25");
    shots.sort_by(f64::total_cmp);
    let mean = shots.iter().sum::<f64>() / 25.0;
    let variance = shots.iter().map(|shots| (shots - mean).powi(2)).sum::<f64>() / 24.0;
    let report = arena.json("--shooter hunt --games 25");
    for (key, expected) in [
        ("games", 25.0),
        ("mean", mean),
        ("stderr", (variance / 25.0).sqrt()),
        ("min", shots[0]),
        ("median", shots[12]),
        ("max", shots[24]),
        ("forfeits", 0.0),
    ] {
        assert!((report[key].as_f64().unwrap() - expected).abs() < 1e-9, "{key} in {report}");
    }
}

#[test]
fn shooters_are_compared_game_by_game() {
    let report = Arena::new().json("--shooter hunt --shooter random --shooter hunt --games 40");
    let [slower, itself, _] = &report["differences"].as_array().unwrap()[..] else {
        panic!("{report}")
    };
    let mean = |entry: usize| report["shooters"][entry]["mean"].as_f64().unwrap();
    assert!((slower["mean"].as_f64().unwrap() - (mean(1) - mean(0))).abs() < 1e-9);
    assert!(slower["ci95"][0].as_f64().unwrap() > 20.0, "{slower}");
    assert_eq!(itself["ci95"], serde_json::json!([0.0, 0.0]));
}

#[test]
fn each_shooter_meets_each_defender() {
    let arena = Arena::new();
    let small = "--size 6x6 --fleet 3,2 --games 8";
    let flags = format!("{small} --shooter hunt --shooter random --defender fair --defender evil");
    let report = arena.json(&flags);
    let pairings = [("hunt", "fair"), ("random", "fair"), ("hunt", "evil"), ("random", "evil")];
    for (index, (shooter, defender)) in pairings.into_iter().enumerate() {
        let alone = arena.json(&format!("{small} --shooter {shooter} --defender {defender}"));
        assert_eq!(report["shooters"][index], alone["shooters"][0]);
    }
    let compared = report["differences"].as_array().unwrap().iter();
    let compared: Vec<_> =
        compared.map(|it| format!("{}-{}", it["entry"], it["baseline"])).collect();
    assert_eq!(compared, ["2-1", "3-1", "4-2", "4-3"]);
    assert!(arena.run(&flags).out.contains("hunt against evil minus hunt against fair: +"));
}

#[test]
fn the_figures_of_series_leave_out_the_warm_up_and_take_errors_over_series() {
    let arena = Arena::new();
    let flags = "--shooter hunt --shooter random --games 12 --series 4 --warm-up 1";
    let hunt: Vec<f64> = arena.shots(flags).into_iter().step_by(2).collect();
    assert!(arena.read("games.csv").ends_with(",3,4\n"));
    let means: Vec<f64> = hunt.chunks(4).map(|it| it[1..].iter().sum::<f64>() / 3.0).collect();
    let mean = means.iter().sum::<f64>() / 3.0;
    let variance = means.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / 2.0;

    let report = arena.json(flags);
    for (figure, expected) in [
        (&report["mean"], mean),
        (&report["stderr"], (variance / 3.0).sqrt()),
        (&report["differences"][0]["games"], 9.0),
        (&report["by_game"][0]["mean"], (hunt[0] + hunt[4] + hunt[8]) / 3.0),
    ] {
        assert!((figure.as_f64().unwrap() - expected).abs() < 1e-9, "{expected} in {report}");
    }
    assert!(arena.run(flags).out.contains("cover games 2 to 4 of each"));
}

#[test]
fn the_text_report_has_a_histogram_a_table_and_the_differences() {
    let flags = "--size 1x2 --fleet 2 --shooter hunt --shooter random --games 3";
    let text = Arena::new().run(flags).out;
    for line in [
        "        2  3 ########################################",
        "hunt             3    2.00   0.000    2     2.0    2         0",
        "  random minus hunt: +0.00 (+0.00 to +0.00), which could be chance",
    ] {
        assert!(text.lines().any(|printed| printed == line), "{line}\n{text}");
    }
}

#[test]
fn a_saved_game_is_a_shot_log() {
    let arena = Arena::new();
    let shots = arena.shots("--rules sea8 --shooter density --defender evil --games 3 --save 2");
    let log = "arena-logs/seed-1-game-2.log";
    assert_eq!(arena.read(log).lines().skip(2).count() as f64, shots[1]);
    assert_eq!(arena.verify(log), 0);
}

#[test]
fn salvo_counts_turns_too_and_logs_its_volleys() {
    let arena = Arena::new();
    let flags = "--rules salvo --shooter hunt --shooter density --games 6 --save 2";
    let turns: Vec<f64> = arena.shots(flags).iter().map(|shots| (shots / 5.0).ceil()).collect();
    let csv = arena.read("games.csv");
    let last_column: Vec<&str> = csv.lines().filter_map(|row| row.rsplit(',').next()).collect();
    assert_eq!(last_column[..2], ["\"turns\"", &turns[0].to_string()]);

    let report = arena.json(flags);
    let [hunt, density] = [0, 1].map(|entry| turns[entry..].iter().step_by(2).sum::<f64>() / 6.0);
    assert_eq!([&report["mean_turns"], &report["shooters"][1]["mean_turns"]], [hunt, density]);
    let difference = report["differences"][0]["mean_turns"].as_f64().unwrap();
    assert!((difference - (density - hunt)).abs() < 1e-9);
    assert!(arena.run(flags).out.contains("Turns to sink the fleet: density"));

    let log = "arena-logs/seed-1-game-2-entry-1.log";
    assert_eq!(arena.read(log).lines().filter(|&line| line == "volley").count() as f64, turns[2]);
    assert_eq!(arena.verify(log), 0);
    assert_eq!(arena.json("--shooter hunt --games 1").get("mean_turns"), None);
}

#[test]
fn each_game_has_islands_of_its_own_which_all_its_shooters_share() {
    let arena = Arena::new();
    let report = arena.json("--islands 7 --shooter hunt --shooter random --games 2 --save all");
    assert_eq!(report["islands"], 7);
    let islands = |game, entry| {
        let log = format!("arena-logs/seed-1-game-{game}-entry-{entry}.log");
        assert_eq!(arena.verify(&log), 0);
        let text = arena.read(&log);
        text.lines()
            .filter(|line| line.starts_with("island "))
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    assert_eq!(islands(1, 1).len(), 7);
    assert_eq!(islands(1, 1), islands(1, 2));
    assert_ne!(islands(1, 1), islands(2, 1));

    let refusal = arena.0.run("verify --islands 7 arena-logs/seed-1-game-1-entry-1.log", "");
    assert!(refusal.status == 2 && refusal.err.contains("a log lists its own"), "{refusal:?}");
}

#[test]
fn bad_usage_names_its_cause() {
    for (flags, cause) in [
        ("--shooter sniper", "not a known shooter"),
        ("--shooter cmd:", "the command is empty"),
        ("--shooter cmd:./no-such-bot", "cannot start `cmd:./no-such-bot`"),
        ("--games 0", "--games"),
        ("--games 5 --save 6", "this run plays games 1 to 5"),
        ("--move-time 0", "above zero"),
        ("--csv no/such/folder.csv", "cannot write no/such/folder.csv"),
        ("--defender evil --placement largest-first", "only to --defender fair"),
        ("--islands 84", "room for at most 83 islands"),
        ("--warm-up 2", "--series"),
        ("--series 5 --warm-up 5", "leaves no game"),
        ("--series 5 --first-game 0", "numbered from 1"),
        ("--check", "--check needs a program"),
    ] {
        let refusal = Arena::new().run(flags);
        assert_eq!(refusal.status, 2, "{flags}");
        assert!(refusal.err.contains(cause), "{refusal:?}");
    }
}
