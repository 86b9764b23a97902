//! `--help` and `--version`.

use crate::support::run;

/// The commands that the top-level help lists, so that a new one is checked without being named.
fn commands() -> Vec<String> {
    let help = run("--help");
    let listed = help.text().lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed
        .take_while(|line| !line.is_empty())
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name));
    names.map(str::to_owned).collect()
}

fn examples(command: &str) -> Vec<String> {
    let help = run(&format!("{command} --help"));
    let (_, examples) = help.text().split_once("Examples:\n").expect("help has examples");
    examples.lines().filter_map(|line| line.strip_prefix("  tilelab ")).map(str::to_owned).collect()
}

#[test]
fn every_command_has_an_example_of_itself() {
    assert!(commands().contains(&"serve".to_owned()));
    for command in commands() {
        assert!(examples(&command).iter().any(|line| line.starts_with(&command)), "{command}");
    }
}

#[test]
fn the_examples_of_analyze_work() {
    let examples = [examples(""), examples("analyze")].concat();
    for example in examples.iter().filter(|example| example.starts_with("analyze")) {
        assert!(!run(example).text().is_empty(), "{example}");
    }
}

#[test]
fn every_flag_of_the_server_has_a_variable() {
    let help = run("serve --help");
    let flags = help.text().lines().filter_map(|line| line.strip_prefix("      --"));
    let flags: Vec<_> = flags.filter_map(|line| line.split(' ').next()).collect();
    assert!(flags.contains(&"addr"));
    for flag in flags {
        help.assert_prints(&format!("TILELAB_{}=", flag.to_uppercase().replace('-', "_")));
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = run(&format!("completions {shell}"));
        script.assert_prints("simulate");
        script.assert_prints("base-path");
    }
    run("completions cmd").assert_fails(2, "bash");
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(run("--version").text(), concat!("tilelab ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    run("analyse 2,2").assert_fails(2, "analyze");
}
