//! The flags that every command takes, and the style of its headings.

use soundoku::board::Rng;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::str::FromStr;
use std::sync::LazyLock;

pub(super) const BOLD: anstyle::Style = anstyle::Style::new().bold();

#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
pub(super) struct Common {
    /// Print one JSON object a line, and send all else to standard error
    #[arg(long, global = true)]
    pub(super) json: bool,
    /// Print only the closing summary
    #[arg(long, short, global = true)]
    pub(super) quiet: bool,
    /// The number of threads, which never changes the output [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    pub(super) threads: Option<NonZeroUsize>,
    /// Take every n-th item, starting with the i-th
    #[arg(long, global = true, value_name = "i/n", default_value = "1/1", hide_default_value = true)]
    pub(super) shard: Shard,
}

impl Common {
    /// The number of threads. The cores are counted only when it matters.
    pub(super) fn threads(&self) -> usize {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, usize::from));
        self.threads.map_or_else(|| *CORES, usize::from)
    }
}

/// The seed for a run that names none. It is short enough to type, and to survive as a JSON number.
pub(super) fn fresh_seed() -> u64 {
    Rng::new(RandomState::new().hash_one(0)).below(1_000_000_000) as u64
}

/// One of several equal shares of the items. The default is all of them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shard {
    offset: u64,
    stride: u64,
}

impl Shard {
    /// Whether the item at this index, counted from 0, belongs to the shard.
    pub(super) fn takes(self, index: u64) -> bool {
        self.stride <= 1 || index % self.stride == self.offset
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.parse::<u64>().ok().zip(n.parse().ok()));
        match numbers {
            Some((i, n)) if (1..=n).contains(&i) => Ok(Self { offset: i - 1, stride: n }),
            _ => Err("a shard is i/n with i from 1 to n, such as 2/8"),
        }
    }
}
