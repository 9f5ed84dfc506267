//! Generates the reference of flags from the command's definitions.

use clap::Arg;

const START: &str = "<!-- Generated from the command's definitions -->\n";
const END: &str = "<!-- End of what is generated -->\n";

/// The page with the current reference between its markers, if it has them.
pub(super) fn refreshed(page: &str) -> String {
    let Some((before, rest)) = page.split_once(START) else { return page.to_owned() };
    let (_, after) = rest.split_once(END).expect("the reference has an end");
    format!("{before}{START}{}\n{END}{after}", reference())
}

/// Each flag once, under the commands that take it. Those of the most commands come first.
fn reference() -> String {
    let root = soundoku::cli::definition();
    let all = root.get_arguments().map(|flag| ("Every command".to_owned(), flag));
    let own = root
        .get_subcommands()
        .flat_map(|it| it.get_arguments().map(|flag| (format!("`{}`", it.get_name()), flag)));
    let commands_of_line = grouped(all.chain(own).filter_map(|(command, flag)| Some((line(flag)?, command))));
    let mut sections = grouped(commands_of_line.into_iter().map(|(line, commands)| (commands, line)));
    sections[1..].sort_by_key(|(commands, _)| std::cmp::Reverse(commands.len()));
    sections
        .iter()
        .map(|(commands, lines)| format!("\n**{}**\n\n{}", commands.join(", "), lines.concat()))
        .collect()
}

fn line(flag: &Arg) -> Option<String> {
    let (name, help) = (flag.get_long().filter(|_| !flag.is_hide_set())?, flag.get_help()?);
    if !flag.get_action().takes_values() {
        return Some(format!("- `--{name}`: {help}\n"));
    }
    let choices: Vec<_> =
        flag.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect();
    let value = if choices.is_empty() { flag.get_value_names()?[0].to_string() } else { choices.join("|") };
    let default = flag.get_default_values().first().filter(|_| !flag.is_hide_default_value_set());
    let default = default.map(|value| format!(" [default: {}]", value.display())).unwrap_or_default();
    Some(format!("- `--{name} {value}`: {help}{default}\n"))
}

/// The values of each key, with the keys in the order of their first appearance.
fn grouped<K: PartialEq, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

#[test]
fn the_reference_stands_in_the_manual_and_misses_no_flag() {
    assert!(include_str!("../../../docs/commands.md").contains(START));
    let reference = reference();
    for command in soundoku::cli::definition().get_subcommands() {
        for name in command.get_arguments().filter(|flag| !flag.is_hide_set()).filter_map(Arg::get_long) {
            assert!(reference.contains(&format!("- `--{name}")), "{} --{name}", command.get_name());
        }
    }
}
