//! The results as a Markdown table.

use crate::interface::Interface;
use crate::jobs::Job;

/// The seconds of each interface on each input, with Rust's first.
pub struct Times {
    pub one: Vec<f64>,
    pub tenth: Vec<f64>,
    pub large: Vec<f64>,
}

pub fn print_heading(interfaces: &[Box<dyn Interface>]) {
    println!(
        "Each figure is for the large input, and in brackets for one item. Those after Rust's are ratios to it."
    );
    println!(
        "Growth is the time on the large input over that on a tenth: the least and the most of the interfaces.\n"
    );
    let others: Vec<_> = interfaces[1..].iter().map(|it| it.name()).collect();
    println!("| Job | Items | Rust, ms | {} | Growth |", others.join(" | "));
    println!("|---|{}", "--:|".repeat(interfaces.len() + 2));
}

pub fn print_row(job: &Job, Times { one, tenth, large }: &Times) {
    let cell = |large, one| format!("{} ({})", rounded(large), rounded(one));
    let ratios: Vec<_> = (1..large.len()).map(|it| cell(large[it] / large[0], one[it] / one[0])).collect();
    let growths = || large.iter().zip(tenth).map(|(large, tenth)| large / tenth);
    println!(
        "| `{}` | {} | {} | {} | {:.1}–{:.1} |",
        job.name,
        10 * job.tenth,
        cell(1000.0 * large[0], 1000.0 * one[0]),
        ratios.join(" | "),
        growths().fold(f64::INFINITY, f64::min),
        growths().fold(0.0, f64::max),
    );
}

/// Two decimals from 1 to 10, and about as many significant digits elsewhere.
fn rounded(number: f64) -> String {
    let decimals = match number {
        10.0.. => 0,
        0.1.. => 2,
        _ => 3,
    };
    format!("{number:.decimals$}")
}
