//! Interactive Sudoku Solver's list of constraints: `.Cage~3~R1C1~R1C2.~R2C1_9`, with a dot before each kind.

use super::draft::Draft;
use super::spelling::{cells_of_areas, diagonal, indexed_line};
use crate::clue::{Clue, DigitSet, Kind, Layout, MAX_CLUES, Regions, Square, Takes, box_shape, kinds};
use crate::format::error::{Cause, miscount, other_rules, quoted};
use crate::format::item::Item;
use crate::format::words::has_word;

/// Whether `text` is one or more constraints.
pub(crate) fn is_list(text: &str) -> bool {
    let Some(first) = text.strip_prefix('.') else { return false };
    let kind = first.split(['.', '~', '#']).next().unwrap_or_default().trim_end();
    let is_kind =
        kind.starts_with(char::is_uppercase) && has_word(kind) && kind.chars().all(char::is_alphabetic);
    is_kind || text.split('~').skip(1).any(|argument| argument.get(..4).is_some_and(|it| cell(it).is_ok()))
}

/// Whether `line`, which is no list, is the rest of a constraint of `list` that was wrapped.
pub(in crate::format) fn is_rest(list: &str, line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".~_-=".contains(&byte))
        && (line.contains('~') || list.ends_with(['.', '~']))
}

fn count_givens(text: &str) -> usize {
    text.split('~').filter(|it| it.as_bytes().get(4) == Some(&b'_')).count()
}

/// Whether `line` has enough to be a puzzle by itself.
fn is_whole(line: &str) -> bool {
    let givens = count_givens(line);
    line.matches('.').count() + givens.min(1) > 2 || line.matches('~').count() >= 25 || givens >= 17
}

/// Whether `line` starts another puzzle than the lines in `list`. A puzzle may take any number of lines, so two are
/// told apart by a second shape, by the givens of both, or by each being one line that could stand alone.
pub(in crate::format) fn starts_another(list: &str, line: &str, follows_gap: bool) -> bool {
    let completes = |text: &str, other: &str| {
        text.matches(".~").count() == text.matches('.').count() && count_givens(other) == 0
    };
    let fits_small_shape = || {
        let size = read_size(list, 9).unwrap_or(9);
        size < 9 && read_draft(line, size).and_then(Draft::position).is_ok()
    };
    let fewest = if follows_gap { 1 } else { 17 };
    let both_have_givens = || count_givens(line) >= fewest && count_givens(list) >= fewest;
    let both_stand_alone = || {
        !list.contains('\n')
            && is_whole(list)
            && is_whole(line)
            && !completes(list, line)
            && !completes(line, list)
    };
    line.contains(".Shape") && list.contains(".Shape")
        || (both_have_givens() || both_stand_alone()) && !fits_small_shape()
}

/// Reads `text` if it is such a list.
pub(in crate::format) fn read(text: &str) -> Option<Result<Item, Cause>> {
    (is_list(text) && (text.contains('~') || text.split('.').any(|name| kind_named(name).is_some())))
        .then(|| read_constraints(text))
}

pub(in crate::format) fn read_constraints(text: &str) -> Result<Item, Cause> {
    read_draft(text, 9)?.item()
}

/// Whether `list` has no given and no line that is a puzzle.
pub(in crate::format) fn is_bare(list: &str) -> bool {
    let has_cells = ["~R", "~r", "~C"].iter().any(|it| list.contains(it));
    count_givens(list) == 0 && !(has_cells && list.lines().any(is_whole))
}

/// Whether `list` is bare and has no shape. Below a puzzle it adds to that, as in the program.
pub(in crate::format) fn is_addition(list: &str) -> bool {
    !list.contains("Shape") && is_bare(list)
}

/// Adds the constraints of such a `list` to `item`.
pub(in crate::format) fn add(item: Item, list: &str) -> Result<Item, Cause> {
    Item::changed(item.into_variant(), |variant| {
        let added = read_draft(list, variant.size())?.position()?;
        if *variant.regions() == Regions::Boxes {
            variant.set_regions(added.variant().regions().clone())?;
        } else if list.contains("Jigsaw") {
            return Err("a `Jigsaw` below a puzzle that has its own regions, or none".to_owned());
        }
        Ok(added.variant().clues().iter().try_for_each(|clue| variant.add(clue.clone()))?)
    })
}

/// The grid has `usual_size` unless a constraint gives its shape.
fn read_size(text: &str, usual_size: usize) -> Result<usize, Cause> {
    let mut sizes = text.split('.').filter_map(|it| it.trim().strip_prefix("Shape~")).map(read_shape);
    let size = sizes.next().unwrap_or(Ok(usual_size))?;
    if sizes.any(|other| other != Ok(size)) {
        return Err("two `Shape` constraints that differ".to_owned());
    }
    Ok(size)
}

pub(super) fn read_draft(text: &str, usual_size: usize) -> Result<Draft, Cause> {
    let text = text.replace(char::is_whitespace, "");
    let size = read_size(&text, usual_size)?;
    let mut draft = Draft::new(size)?;
    let (mut domains, mut has_boxes) = (draft.variant.domains(), box_shape(size).is_some());
    for constraint in text.split('.').filter(|it| !it.is_empty()) {
        let (name, arguments) = constraint.split_once('~').unwrap_or((constraint, ""));
        match name {
            "Shape" | "SearchPriority" if !arguments.is_empty() => {}
            "NoBoxes" => has_boxes = false,
            // An older form names the shape first.
            "Jigsaw" => {
                draft.groups.extend(regions(arguments.split_once('~').map_or(arguments, |it| it.1), size)?)
            }
            "" | "Given" => arguments.split('~').try_for_each(|given| read_given(given, &mut domains))?,
            _ => draft.clues.extend(read_clues(constraint, size)?),
        }
        if draft.clues.len() + draft.groups.len() > MAX_CLUES + size {
            return Err(format!("more than the limit of {MAX_CLUES} clues"));
        }
    }
    check_places(&draft.clues)?;
    // Beside boxes, a jigsaw's regions are further houses.
    if !has_boxes {
        draft.take_regions()?;
        if !draft.groups.is_empty() && draft.clues.iter().any(|clue| *clue.kind == kinds::region_sum::KIND) {
            return Err("a `RegionSumLine` needs one `Jigsaw` that covers the grid".to_owned());
        }
    }
    for (index, digits) in domains.into_iter().enumerate() {
        let cell = Square::from_index(index, size);
        match digits.single() {
            Some(digit) => draft.variant.set_given(cell, digit)?,
            None => draft.variant.restrict(cell, digits)?,
        }
    }
    Ok(draft)
}

/// The side of a square Sudoku grid whose digits run from 1 to that side.
fn read_shape(shape: &str) -> Result<usize, Cause> {
    let size: usize = shape.split('x').next().and_then(|it| it.parse().ok()).unwrap_or(0);
    let digits = shape.strip_suffix("~Sudoku").unwrap_or(shape).strip_prefix(&format!("{size}x{size}"));
    let usual = [String::new(), "~".to_owned(), format!("~{size}"), format!("~1-{size}")];
    digits.filter(|digits| usual.iter().any(|it| it == digits)).map(|_| size).ok_or_else(|| {
        format!("a grid of shape {}; only a square with digits from 1 to its side is read", quoted(shape))
    })
}

/// A cell with several digits allows only those.
fn read_given(given: &str, domains: &mut [DigitSet]) -> Result<(), Cause> {
    let size = domains.len().isqrt();
    let malformed = || format!("{} is no given: R1C2_4 puts 4 in r1c2", quoted(given));
    let (name, digits) = given.split_once('_').ok_or_else(malformed)?;
    let cell = cell(name).map_err(|_| malformed())?;
    if cell.row >= size || cell.col >= size {
        return Err(format!("the given in {cell} lies outside the {size}x{size} grid"));
    }
    let digit = |text: &str| text.parse().ok().filter(|&digit| DigitSet::up_to(size).contains(digit));
    domains[cell.index(size)] &= digits.split('_').map(digit).collect::<Option<_>>().ok_or_else(malformed)?;
    Ok(())
}

/// A layout has a sign for each cell. One sign may stand for the cells that are in no region.
fn regions(layout: &str, size: usize) -> Result<Vec<Vec<Square>>, Cause> {
    let map: Vec<usize> = layout.chars().map(|sign| sign as usize).collect();
    if map.len() != size * size {
        return Err(format!("a `Jigsaw` with {}", miscount(map.len(), "cell", size * size)));
    }
    let (whole, others): (Vec<_>, Vec<_>) = cells_of_areas(&map).partition(|cells| cells.len() == size);
    match &others[..] {
        [first, _, ..] => {
            Err(format!("the region of {} has {}", first[0], miscount(first.len(), "cell", size)))
        }
        _ => Ok(whole),
    }
}

/// Of two quads on a corner, or two like clues at one place outside the grid, the program drops the first.
fn check_places(clues: &[Clue]) -> Result<(), Cause> {
    let has_place = |clue: &&Clue| {
        matches!(clue.kind.layout, Layout::Corner | Layout::Slant | Layout::RowOrColumn)
            && clue.kind.name != "indexing"
    };
    let placed: Vec<&Clue> = clues.iter().filter(has_place).collect();
    for (at, &clue) in placed.iter().enumerate() {
        let shares_place = |other: &&&Clue| (other.kind, &other.cells) == (clue.kind, &clue.cells);
        if let Some(other) = placed[..at].iter().filter(shares_place).find(|&&other| other != clue) {
            return Err(format!("the {other} and the {clue} share a place, where ISS keeps only one"));
        }
    }
    Ok(())
}

fn kind_named(name: &str) -> Option<&'static Kind> {
    let name = if name == "AllDifferent" { "Cage" } else { name };
    kinds::ALL.iter().copied().find(|kind| kind.iss == name && !name.is_empty())
}

/// The clues of one constraint, such as `Cage~3~R1C1~R1C2`.
pub(super) fn read_clues(constraint: &str, size: usize) -> Result<Vec<Clue>, Cause> {
    let mut parts = constraint.split('~');
    let name = parts.next().unwrap_or_default();
    let kind = kind_named(name).ok_or_else(|| other_rules(name))?;
    let arguments: Vec<&str> = parts.collect();
    let in_constraint = |cause| format!("in {}: {cause}", quoted(&format!(".{constraint}")));
    read_arguments(kind, name, &arguments, size).map_err(in_constraint)
}

fn read_arguments(
    kind: &'static Kind,
    name: &str,
    arguments: &[&str],
    size: usize,
) -> Result<Vec<Clue>, Cause> {
    let valued = |cells: Vec<Square>, value: &str| Ok(Clue::new(kind, cells).with_value(number(value)?));
    Ok(match (name, kind.layout, arguments) {
        ("Entropic", ..) if size != 9 => return Err("ISS has entropic lines only at size 9".to_owned()),
        ("Indexing", _, [axis @ ("C" | "R"), names @ ..]) if !names.is_empty() => {
            let lines = cells(names)?.into_iter().map(|cell| indexed_line(cell, *axis == "C", size));
            lines.map(|(cells, place)| Clue::new(kind, cells).with_value(place)).collect()
        }
        ("Indexing", ..) => return Err("it needs C or R, and then cells".to_owned()),
        ("AllDifferent", _, names) => vec![Clue::new(kind, cells(names)?)],
        ("Cage", _, [total, names @ ..]) if total.is_empty() || number(total)? == 0 => {
            vec![Clue::new(kind, cells(names)?)]
        }
        ("Whisper", _, [first, ..]) if cell(first).is_ok() => vec![valued(cells(arguments)?, "5")?],
        ("PillArrow", _, [length, names @ ..]) => vec![with_pill_in_order(valued(cells(names)?, length)?)?],
        (_, Layout::Everywhere, []) => vec![Clue::new(kind, [])],
        (_, Layout::Diagonal, [slope @ ("1" | "-1")]) => vec![Clue::new(kind, diagonal(*slope == "1", size))],
        (_, Layout::Pair, names) => pairs(cells(names)?)?.into_iter().map(|it| Clue::new(kind, it)).collect(),
        (_, Layout::Slant, [total, start]) => vec![valued(slant(cell(start)?, size)?, total)?],
        (_, Layout::RowOrColumn, [total, id]) if number(total).is_ok() => {
            vec![valued(line(id, size)?, total)?]
        }
        (_, Layout::RowOrColumn, [id, values @ ..]) if values.len() <= 2 && !values.concat().is_empty() => {
            let forwards = line(id, size)?;
            let ends = [forwards.clone(), forwards.into_iter().rev().collect()].into_iter().zip(values);
            let given = ends.filter(|(_, value)| !value.is_empty());
            given.map(|(cells, value)| valued(cells, value)).collect::<Result<_, Cause>>()?
        }
        (_, Layout::Corner, [corner, digits @ ..]) => {
            let Square { row, col } = cell(corner)?;
            let cells = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|it| Square::at(row + it.0, col + it.1));
            let digits =
                digits.iter().map(|it| it.parse().map_err(|_| format!("{} is no digit", quoted(it))));
            vec![Clue { digits: digits.collect::<Result<_, _>>()?, ..Clue::new(kind, cells) }]
        }
        (_, Layout::Group | Layout::Line, names) if kind.takes == Takes::Nothing => {
            vec![Clue::new(kind, cells(names)?)]
        }
        (_, Layout::Group | Layout::Line, [numbers, names @ ..]) => {
            let (value, weights) = numbers.split_once("_=_").unwrap_or((numbers, ""));
            let weights = weights.split_terminator('_').map(number).collect::<Result<_, _>>()?;
            vec![Clue { weights, ..valued(cells(names)?, value)? }]
        }
        _ => return Err(format!("{name} does not take these arguments")),
    })
}

/// A pill is read from its top left, however its cells are listed.
fn with_pill_in_order(mut arrow: Clue) -> Result<Clue, Cause> {
    let length = arrow.value.map_or(0, |length| length as usize).min(arrow.cells.len());
    arrow.cells[..length].sort();
    let follows =
        |pair: &[Square]| pair[1].row - pair[0].row <= 1 && pair[1].col.wrapping_sub(pair[0].col) <= 1;
    let is_joined = arrow.cells[..length].windows(2).all(follows);
    is_joined.then_some(arrow).ok_or_else(|| "the cells of the pill do not run right or down".to_owned())
}

/// A mark on several cells lies between each two that share a side, the earlier first.
fn pairs(listed: Vec<Square>) -> Result<Vec<[Square; 2]>, Cause> {
    let mut cells: Vec<Square> = Vec::new();
    for cell in listed {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    if let Some(lone) = cells.iter().find(|cell| !cells.iter().any(|other| cell.is_beside(*other))) {
        return Err(format!("{lone} shares a side with none of the other cells"));
    }
    let with_later = |at: usize| {
        let first = cells[at];
        cells[at..].iter().filter(move |later| first.is_beside(**later)).map(move |&later| [first, later])
    };
    let pairs: Vec<_> = (0..cells.len()).flat_map(with_later).collect();
    if pairs.is_empty() { Err("it needs two cells".to_owned()) } else { Ok(pairs) }
}

/// The diagonal of a little killer. Each side of the grid has one direction, so the first cell names it.
pub(super) fn slant(start: Square, size: usize) -> Result<Vec<Square>, Cause> {
    let (Square { row, col }, last) = (start, size - 1);
    let direction = match (row, col) {
        (_, 0) if row < last => (1, 1),
        (0, _) if col <= last => (1, -1),
        _ if col == last && row < last => (-1, -1),
        (_, 1..) if row == last && col < last => (-1, 1),
        _ => return Err(format!("no diagonal starts at {start}")),
    };
    Ok(start.ray(direction, size))
}

/// The cells of a row such as `R10`, or of a column such as `C3`.
fn line(id: &str, size: usize) -> Result<Vec<Square>, Cause> {
    let at =
        |axis: char| id.strip_prefix(axis)?.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < size);
    let row = at('R').map(|row| Square::at(row, 0).ray((0, 1), size));
    let line = row.or_else(|| Some(Square::at(0, at('C')?).ray((1, 0), size)));
    line.ok_or_else(|| format!("{} is no row or column of the {size}x{size} grid", quoted(id)))
}

fn number(text: &str) -> Result<i32, Cause> {
    text.parse().map_err(|_| format!("{} is no whole number", quoted(text)))
}

fn cells(names: &[&str]) -> Result<Vec<Square>, Cause> {
    names.iter().map(|name| cell(name)).collect()
}

/// A cell such as `R1Cg`, in base 17.
fn cell(name: &str) -> Result<Square, Cause> {
    let place = |sign: u8| (char::from(sign).to_digit(17)? as usize).checked_sub(1);
    let cell = match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', col] => place(row).zip(place(col)),
        _ => None,
    };
    cell.map(|(row, col)| Square::at(row, col)).ok_or_else(|| format!("{} is no cell", quoted(name)))
}
