//! Reads a hex map in Text Mapper's format: `0304 forest village "Ashby"` and `0101-0304 river`.

use crate::base::error::quoted;
use crate::base::{Error, Hex, Result, Source, english};
use crate::model::region::{
    Landmark, Line, MAX_LINE_HEXES, MAX_NAME, MAX_SIDE, Terrain, VillageKind,
};
use std::collections::{BTreeMap, BTreeSet};

const MAX_BYTES: usize = 16 << 20;
const MAX_WORDS: usize = 32;

/// In order of precedence, since a hex may have a colour and several icons. A compound such as
/// `fir-hill` is taken apart first.
const TERRAIN_WORDS: &[(Terrain, &[&str])] = &[
    (Terrain::Mountains, &["mountain", "mountains", "volcano"]),
    (Terrain::Hills, &["hill", "hills"]),
    (Terrain::Swamp, &["swamp", "swamp2", "marsh", "wetland", "bog", "fen"]),
    (Terrain::Jungle, &["jungle"]),
    (Terrain::Forest, &["forest", "woodland", "wood", "woods", "tree", "trees", "fir", "firs"]),
    (Terrain::Plain, &["island"]),
    (Terrain::Water, &["water", "ocean", "sea", "lake", "coast", "coastal"]),
    (Terrain::Desert, &["desert", "sand", "dust"]),
    (Terrain::Tundra, &["tundra", "ice", "snow", "white"]),
    (Terrain::Plain, &["plain", "plains", "grass", "fields", "bush", "bushes", "brushland"]),
    (Terrain::Plain, &["green", "soil", "grey", "gray", "rock", "empty"]),
];

const SETTLEMENT_WORDS: &[(VillageKind, &[&str])] = &[
    (VillageKind::City, &["city"]),
    (VillageKind::Town, &["town"]),
    (VillageKind::Keep, &["keep", "castle"]),
    (VillageKind::Village, &["village", "thorp", "hamlet"]),
];

pub(crate) struct Map {
    pub origin: Hex,
    pub hexes: Vec<String>,
    pub landmarks: Vec<Landmark>,
    pub lines: Vec<Line>,
    /// Each with its label, which may be empty.
    pub settlements: Vec<(Hex, VillageKind, String)>,
    pub assumptions: Vec<String>,
}

#[derive(Default)]
struct Reader {
    hexes: BTreeMap<Hex, Landmark>,
    lines: Vec<Line>,
    line_hexes: usize,
    includes: usize,
    other_levels: usize,
}

pub(crate) fn read(source: &Source) -> Result<Map> {
    let Source { name, text, .. } = source;
    if text.len() > MAX_BYTES {
        let fault = format!("it has {} bytes; the limit is {MAX_BYTES}", text.len());
        return Err(Error::table(fault).at(name));
    }
    let mut reader = Reader::default();
    let lines = text.lines().flat_map(|line| line.split('\r'));
    for (number, line) in (1..).zip(lines) {
        let line = line.trim_start_matches('\u{feff}').trim();
        reader.take(line).map_err(|error| error.at(format!("{name}, line {number}")))?;
    }
    reader.finish().map_err(|error| error.at(name))
}

impl Reader {
    fn take(&mut self, line: &str) -> Result<()> {
        self.includes += usize::from(line.starts_with("include "));
        // Comments and Text Mapper's own drawing instructions never start with a number.
        if !line.strip_prefix('-').unwrap_or(line).starts_with(|first: char| first.is_ascii_digit())
        {
            return Ok(());
        }
        let (place, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let Some((waypoints, is_surface)) = waypoints(&place.replace('–', "-")) else {
            return Err(Error::table(format!(
                "{} is neither a hex such as 0304 nor a path such as 0101-0304, followed by a space",
                quoted(place)
            )));
        };
        let (words, label) = words_and_label(rest)?;
        match waypoints[..] {
            _ if !is_surface => self.other_levels += 1,
            [hex] => self.describe(Landmark { hex, words, label })?,
            _ => self.draw(&waypoints, words, label)?,
        }
        Ok(())
    }

    /// A hex that is listed again is drawn over, so it keeps both lines' words.
    fn describe(&mut self, new: Landmark) -> Result<()> {
        let blank = Landmark { hex: new.hex, words: Vec::new(), label: String::new() };
        let known = self.hexes.entry(new.hex).or_insert_with(|| blank);
        for word in new.words {
            if !known.words.contains(&word) {
                known.words.push(word);
            }
            if known.words.len() > MAX_WORDS {
                return Err(Error::table(format!("{} has over {MAX_WORDS} words", new.hex)));
            }
        }
        if !new.label.is_empty() {
            known.label = new.label;
        }
        Ok(())
    }

    fn draw(&mut self, waypoints: &[Hex], words: Vec<String>, label: String) -> Result<()> {
        let mut hexes = vec![waypoints[0]];
        for leg in waypoints.windows(2) {
            let (mut at, to) = (leg[0], leg[1]);
            self.line_hexes += at.distance(to) as usize + 1;
            if self.line_hexes > MAX_LINE_HEXES {
                return Err(Error::table(format!(
                    "the paths cross over {MAX_LINE_HEXES} hexes in all"
                )));
            }
            for left in (0..at.distance(to)).rev() {
                let nearer = at.neighbours().into_iter().filter(|next| next.distance(to) == left);
                let gap =
                    |next: &Hex| (next.column - to.column).pow(2) + (next.row - to.row).pow(2);
                at = nearer.min_by_key(gap).unwrap_or(to);
                hexes.push(at);
            }
        }
        let kind = words.into_iter().next().unwrap_or_else(|| "trail".into());
        self.lines.push(Line { kind, hexes, label });
        Ok(())
    }

    fn finish(self) -> Result<Map> {
        let span = |of: fn(&Hex) -> i32| {
            Some((self.hexes.keys().map(of).min()?, self.hexes.keys().map(of).max()?))
        };
        let (Some((left, right)), Some((top, bottom))) =
            (span(|hex| hex.column), span(|hex| hex.row))
        else {
            return Err(Error::table(
                "it has no hexes; a Text Mapper file has lines such as: 0101 forest village \"Ashby\"",
            ));
        };
        let (origin, width, height) = (Hex::new(left, top), right - left + 1, bottom - top + 1);
        if width.max(height) > MAX_SIDE as i32 {
            return Err(Error::table(format!(
                "from {origin} to {} is {width} by {height} hexes; the limit is {MAX_SIDE} each way",
                Hex::new(right, bottom)
            )));
        }
        let mut rows = vec![vec![' '; width as usize]; height as usize];
        let (mut landmarks, mut settlements, mut unknown) =
            (Vec::new(), Vec::new(), BTreeSet::new());
        let mut drained = Vec::new();
        for (hex, landmark) in self.hexes {
            let (mut terrain, settlement) = meaning(&landmark.words);
            if terrain.is_none() && settlement.is_none() {
                unknown.extend(landmark.words.first().map(|word| quoted(word)));
            }
            if settlement.is_some() && terrain.take_if(|kind| *kind == Terrain::Water).is_some() {
                drained.push(hex.to_string());
            }
            let terrain = terrain.unwrap_or(Terrain::Plain);
            rows[(hex.row - top) as usize][(hex.column - left) as usize] = terrain.letter();
            settlements.extend(settlement.map(|kind| (hex, kind, landmark.label.clone())));
            if !landmark.label.is_empty() || landmark.words != [terrain.name()] {
                landmarks.push(landmark);
            }
        }
        let (unknown_words, drained_hexes) = (a_few(unknown.iter()), a_few(&drained));
        let assumptions = [
            (
                unknown.len(),
                format!("Hexes with no known terrain are open country: {unknown_words}."),
            ),
            (drained.len(), format!("A settlement on water stands on an island: {drained_hexes}.")),
            (self.other_levels, "Only the first level of the map was read.".into()),
            (self.includes, "What the map includes was not fetched.".into()),
        ];
        let assumptions = assumptions.into_iter().filter(|(count, _)| *count > 0);
        Ok(Map {
            origin,
            hexes: rows.into_iter().map(String::from_iter).collect(),
            landmarks,
            lines: self.lines,
            settlements,
            assumptions: assumptions.map(|(_, sentence)| sentence).collect(),
        })
    }
}

fn a_few<'a>(items: impl IntoIterator<Item = &'a String>) -> String {
    let mut items: Vec<&str> = items.into_iter().take(9).map(String::as_str).collect();
    if let Some(ninth) = items.get_mut(8) {
        *ninth = "more";
    }
    english::list(items)
}

/// The hexes of `0101` or `0101-0304-0506`, and whether all are on the first level.
fn waypoints(mut text: &str) -> Option<(Vec<Hex>, bool)> {
    let (mut hexes, mut is_surface) = (Vec::new(), true);
    while hexes.len() <= MAX_LINE_HEXES {
        let (hex, rest) = Hex::read(text)?;
        hexes.push(hex);
        let (level, next) =
            rest.split_once('-').map_or((rest, None), |(level, next)| (level, Some(next)));
        if !level.is_empty() {
            let digits = level.strip_prefix('.').or((level.len() == 2).then_some(level))?;
            is_surface &= digits.parse::<u32>().ok()? == 0;
        }
        match next {
            Some(next) => text = next,
            None => return Some((hexes, is_surface)),
        }
    }
    None
}

/// The first quoted text is the label, unless a `name="…"` gives it. A bare number is a font size.
fn words_and_label(text: &str) -> Result<(Vec<String>, String)> {
    let parts: Vec<&str> = text.split(['"', '“', '”', '„']).collect();
    if parts.len().is_multiple_of(2) {
        return Err(Error::table(format!("a quotation mark in {} is not closed", quoted(text))));
    }
    let (mut words, mut label) = (Vec::new(), "");
    for pair in parts.chunks(2) {
        let (bare, comment) =
            pair[0].split_once('#').map_or((pair[0], false), |(bare, _)| (bare, true));
        let is_word = |word: &&str| !word.ends_with('=') && word.parse::<i32>().is_err();
        words.extend(bare.split_whitespace().filter(is_word).map(str::to_lowercase));
        if comment {
            break;
        }
        if bare.ends_with("name=") || (label.is_empty() && !bare.ends_with('=')) {
            label = pair.get(1).unwrap_or(&label);
        }
    }
    let label = english::single_spaced(label);
    let is_unfit =
        |text: &&String| text.chars().count() > MAX_NAME || text.contains(char::is_control);
    if let Some(text) = words.iter().chain([&label]).find(is_unfit).map(|text| quoted(text)) {
        return Err(Error::table(format!(
            "{text} must be at most {MAX_NAME} printable characters"
        )));
    }
    Ok((words, label))
}

fn meaning(words: &[String]) -> (Option<Terrain>, Option<VillageKind>) {
    let parts: Vec<&str> = words.iter().flat_map(|word| word.split(['-', '_', ','])).collect();
    let has = |known: &[&str]| parts.iter().any(|part| known.contains(part));
    let mut terrains = TERRAIN_WORDS.iter().filter(|(_, known)| has(known)).map(|&(kind, _)| kind);
    let terrain = match terrains.next() {
        Some(Terrain::Hills) if terrains.any(|kind| kind == Terrain::Forest) => {
            Some(Terrain::WoodedHills)
        }
        first => first,
    };
    let settlement = SETTLEMENT_WORDS.iter().find(|(_, known)| has(known)).map(|&(kind, _)| kind);
    (terrain, settlement.filter(|_| !has(&["ruin", "ruins", "ruined"])))
}
