//! The `--svg` and `--html` flags, and the pages that a command gathers for them.

use super::files::{Destination, Kind};
use super::stream::lock;
use super::{Failure, Status, files};
use soundoku::render::{self, Page};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

/// The most pages of an HTML file. It keeps memory constant, and the file small enough to open.
const MAX_PAGES: usize = 50;

#[derive(clap::Args)]
pub(super) struct Pictures {
    /// Draw the result as SVG. Of many, the first failure, or else the first
    #[arg(long, value_name = "FILE", value_parser = files::destination(Some(Kind::SVG)))]
    svg: Option<Destination>,
    /// Write a report as one HTML file. Of many results it keeps 50, failures first
    #[arg(long, value_name = "FILE", value_parser = files::destination(Some(Kind::HTML)))]
    html: Option<Destination>,
}

/// The flag that turns a result into a forum post.
#[derive(clap::Args)]
pub(super) struct Post {
    /// Print a forum post, with the puzzle, the marked grid in [code] and the step
    #[arg(long, conflicts_with = "json")]
    #[allow(rustdoc::broken_intra_doc_links)]
    pub(super) bbcode: bool,
}

impl Pictures {
    /// An empty gallery for the results of `command`.
    pub(super) fn gallery(&self, command: &'static str) -> Gallery<'_> {
        let room = if self.html.is_some() { MAX_PAGES } else { usize::from(self.svg.is_some()) };
        Gallery { flags: self, command, room, offered: AtomicU64::new(0), pages: Mutex::default() }
    }
}

/// Pages in the order in which they are kept and shown: the worst first, then as in the input.
type Pages = BTreeMap<(Reverse<Status>, u64), Page>;

/// The pages that will be written. Threads may add them in any order.
pub(super) struct Gallery<'a> {
    flags: &'a Pictures,
    command: &'static str,
    room: usize,
    offered: AtomicU64,
    pages: Mutex<Pages>,
}

impl Gallery<'_> {
    /// Offers the page of the item at `index`. `page` is called only if it may be kept.
    pub(super) fn add(&self, index: u64, status: Status, page: impl FnOnce() -> Page) {
        if self.room == 0 {
            return;
        }
        self.offered.fetch_add(1, Ordering::Relaxed);
        let key = (Reverse(status.min(Status::Wrong)), index);
        let has_room = |pages: &Pages| pages.len() < self.room || pages.keys().next_back() > Some(&key);
        if !has_room(&lock(&self.pages)) {
            return;
        }
        let page = page();
        let mut pages = lock(&self.pages);
        pages.insert(key, page);
        if pages.len() > self.room {
            pages.pop_last();
        }
    }

    /// Writes the files, each whole or not at all. With no page at all it leaves them as they were.
    pub(super) fn finish(self) -> Result<(), Failure> {
        let kept = std::mem::take(&mut *lock(&self.pages));
        let pages: Vec<_> = kept.into_iter().map(|((Reverse(status), _), page)| (status, page)).collect();
        let Some((_, first)) = pages.first() else { return Ok(()) };
        let heading = format!("soundoku {}", self.command);
        let html = || render::html(&heading, &pages, self.offered.load(Ordering::Relaxed));
        let svg_result = self.flags.svg.as_ref().map_or(Ok(()), |to| files::write(&to.path, first.svg()));
        let html_result = self.flags.html.as_ref().map_or(Ok(()), |to| files::write(&to.path, html()));
        svg_result.and(html_result)
    }
}
