//! Finds relative links that lead to no file or no heading.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use std::fs;
use std::path::Path;

/// A message for each broken link of the page.
pub(super) fn broken(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let links = Parser::new_ext(&text, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    });
    let broken = links.filter(|link| !link.contains("://") && !resolves(page, link));
    broken.map(|link| format!("{}: {link}", page.display())).collect()
}

fn resolves(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.parent().unwrap().join(file) };
    let has_anchor = || anchors(&fs::read_to_string(&target).unwrap()).iter().any(|it| it == anchor);
    target.exists() && (anchor.is_empty() || has_anchor())
}

/// The anchor that GitHub gives to each heading.
fn anchors(page: &str) -> Vec<String> {
    let (mut anchors, mut heading) = (Vec::new(), String::new());
    for event in Parser::new(page) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(text) | Event::Code(text) => heading += &text,
            Event::End(TagEnd::Heading(_)) => {
                let dashed = heading.to_lowercase().replace(' ', "-");
                anchors.push(dashed.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', ""));
            }
            _ => {}
        }
    }
    anchors
}

#[test]
fn a_missing_file_and_a_missing_heading_are_found() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("a.md");
    fs::write(&page, "# Is `it` new?\n[a](#is-it-new) [b](a.md#is-it-new) [c](a.md#old) ![d](b.png)")
        .unwrap();
    assert_eq!(broken(&page), ["a.md#old", "b.png"].map(|link| format!("{}: {link}", page.display())));
}
