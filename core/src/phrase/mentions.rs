//! Picks the creatures that are in a room out of a paragraph about it.

use super::bands::{AFTER_NAME, VAGUE, band, count_after};
use super::names::Named;
use super::{Amount, Band, Names, Phrase, Reading};
use crate::base::english;
use crate::kinds::Order;
use std::ops::Range;

/// The most words between a count and its creature, as in "three fat, drunken orcs".
const MAX_EPITHET: usize = 4;
/// Before a creature, these make it a body or a likeness.
const LIFELESS: &str = "dead slain stuffed carved painted mummified petrified butchered toy wooden \
    marble bronze granite plaster corpse corpses body bodies remains bones skull skulls statue \
    statues statuette figurine idol carving carvings painting mural fresco mosaic tapestry relief \
    depicts depicting shows showing shaped shape form image likeness like resembling resembles \
    illusion skin hide pelt head heads";
/// After a creature, these make it part of another thing's name.
const THINGS: &str = "corpse corpses body bodies bones bone skull skulls statue statues statuette \
    figurine idol head heads skin skins hide hides pelt pelts fur tracks droppings dung egg eggs \
    web webs nest tooth teeth claw claws mask masks motif pattern key keys room rooms post \
    quarters barracks lair den pen god temple blood meat carcass script runes language graffiti \
    trap hole holes duty rail tower symbol banner carving carvings silk venom poison sized size";
/// With one of these in its sentence, a skeleton is only bones.
const AT_REST: &str = "lies lie lying lay lays ground slumped sprawled shackled chained clutches clutching rests \
                       crumbled unanimated inanimate remains";
const STIRS: &str = "attack attacks attacking rise rises animate animates animated guard guards";
/// Words that are as often something else, and so need a number or bold type.
const ORDINARY: &str = "shadow shadows medium noble guard guards veteran bear mimic sprite ooze";
/// Before a creature, these say that it is not here now.
const ELSEWHERE: &str = "chance if unless summon summons summoning attract attracts attracting \
    alert alerts wandering once formerly rumour rumor killed become becomes";
const ACTS: &str = "lurk lurks sleep sleeps live lives dwell dwells roost roosts patrol patrols \
                    prowl prowls hide wait attack occupy";
const JOINING: &str = "the of to for as into than their its his her this these those not no";

/// Reads the groups in a room's prose. `bold` holds the words that the author set in bold type.
///
/// A stat line is surest. Failing one, a creature needs a number or bold type, and must not be a
/// body, a picture or somewhere else. Whatever is named and not placed gets a note.
pub(crate) fn bands_in_prose(text: &str, bold: &[String], names: &Names) -> Reading<Band> {
    let phrase = &Phrase::new(text);
    let mut reading = Reading::default();
    let lines = stat_lines(phrase, names, &mut reading);
    let (stated, mut passed) = (reading.found.len(), Vec::<Named>::new());
    for sentence in phrase.sentences() {
        let mut at = sentence.start;
        while at < sentence.end {
            let named =
                names.at(phrase, at).filter(|_| !lines.iter().any(|line| line.contains(&at)));
            let Some(named) = named.map(|named| head(phrase, named, names)) else {
                at += 1;
                continue;
            };
            let is_bold =
                bold.iter().any(|words| words.contains(phrase.typed(named.tokens.clone())));
            let (mention, end) = mention(phrase, &named, &sentence, is_bold, names);
            match mention {
                Mention::Here(band) => merge(&mut reading, stated, *band),
                Mention::Doubtful => passed.push(named),
                Mention::Other => {}
            }
            at = end;
        }
    }
    for words in strangers(phrase, names).take(8) {
        let is_placed = lines.iter().any(|line| line.start < words.end && words.start < line.end);
        let note = || {
            format!(
                "{} may be a creature that the bestiary lacks, and was not placed",
                phrase.shown(words)
            )
        };
        reading.notes.extend((!is_placed).then(note));
    }
    let mut seen = Vec::from_iter(reading.found.iter().filter_map(|band| band.creature.clone()));
    passed.retain(|named| {
        !seen.contains(&named.id) && {
            seen.push(named.id.clone());
            true
        }
    });
    if !passed.is_empty() {
        let list =
            english::list(passed.iter().take(8).map(|named| phrase.shown(named.tokens.clone())));
        reading.notes.push(format!(
            "the text speaks of {list}, but not as so many living here, so none was placed"
        ));
    }
    reading
}

/// What is counted and acts like a creature, but has no known name: "two ice frogs lurk".
fn strangers(phrase: &Phrase<'_>, names: &Names) -> impl Iterator<Item = Range<usize>> {
    let verbs = (1..phrase.len()).filter(|&at| phrase.is(at, ACTS) && phrase.is_word(at - 1));
    verbs.filter_map(|verb| {
        let count = counted(phrase, verb - 1, 0).filter(|_| !phrase.follows(verb, JOINING))?;
        let words = count.tokens.start..verb;
        names.among(phrase, words.clone()).is_none().then_some(words)
    })
}

enum Mention {
    Here(Box<Band>),
    /// It may be here, but the text does not say so or say how many.
    Doubtful,
    /// The word means something else, as in "guard room".
    Other,
}

/// In "orc zombies" the second name is the creature, and in "orc guards" the first.
fn head(phrase: &Phrase<'_>, first: Named, names: &Names) -> Named {
    let second = names.at(phrase, first.tokens.end).filter(|_| !first.is_plural);
    second.filter(|second| names.creature(&second.id).order != Order::Man).unwrap_or(first)
}

/// The count before a creature, with any epithets between them.
fn counted(phrase: &Phrase<'_>, at: usize, floor: usize) -> Option<Amount> {
    let mut end = at;
    loop {
        let count = phrase.count_before(end).filter(|count| count.tokens.start >= floor);
        let last = end.checked_sub(1).filter(|&last| last >= floor);
        let is_epithet = last.is_some_and(|last| {
            (phrase.is_word(last) || phrase.is(last, ",") && end < at)
                && !phrase.is(last, JOINING)
                && !phrase.is(last, AFTER_NAME)
                && (!phrase.text(last).ends_with('s')
                    || phrase.text(last).ends_with("ss")
                    || phrase.text(last).ends_with("ous"))
        });
        if count.is_some() || !is_epithet || at - end >= MAX_EPITHET {
            let is_measure = phrase.is(end, "ft feet foot gp sp cp ,") || phrase.is(end, VAGUE);
            let is_label =
                |count: &Amount| phrase.follows(count.tokens.start, "room area level # § dc");
            return count.filter(|count| !is_measure && !is_label(count));
        }
        end -= 1;
    }
}

fn mention(
    phrase: &Phrase<'_>,
    named: &Named,
    sentence: &Range<usize>,
    is_bold: bool,
    names: &Names,
) -> (Mention, usize) {
    let Range { start, mut end } = named.tokens;
    let count = counted(phrase, start, sentence.start);
    let later = count_after(phrase, end, end).filter(|_| phrase.is(end, "( x"));
    let later = later
        .map(|(count, _)| count)
        .filter(|_| count.is_none() && (named.is_plural || phrase.is(end, "x")));
    let first = count.as_ref().map_or(start, |count| count.tokens.start);
    let is_many = count.as_ref().is_some_and(|count| !count.is_one());
    let is_ordinary = phrase.is(start, ORDINARY) && named.tokens.len() == 1;
    // In "a merchant who is a normal man", only the first is someone.
    let is_said_of =
        phrase.follows(first, "is was") && phrase.is(first.wrapping_sub(2), "who he she");
    if phrase.is(end, THINGS) && !named.is_plural
        || is_said_of
        || is_ordinary && !is_bold && !(is_many && named.is_plural) && later.is_none()
    {
        return (Mention::Other, end);
    }
    // "Four goblin archers", but not "two goblin spears".
    let trade = Some(end).filter(|&at| {
        !named.is_plural
            && phrase.is_word(at)
            && (is_many && phrase.text(at).ends_with(['s', 'n'])
                || phrase.is(at + 1, "named called"))
    });
    end += usize::from(trade.is_some());
    let is_gear = trade.is_some_and(|at| {
        phrase.is(at, "spears swords shields arrows helmets cloaks axes coins beds")
    });
    let clause = (sentence.start.max(first.saturating_sub(12))..first)
        .rfind(|&at| phrase.is(at, "; :"))
        .map_or(sentence.start.max(first.saturating_sub(12)), |at| at + 1);
    let bracket = (sentence.start.max(start.saturating_sub(24))..start)
        .rfind(|&at| phrase.depth(at) < phrase.depth(start));
    let is_lifeless = phrase.holds(first.saturating_sub(2).max(clause)..start, LIFELESS)
        || bracket.is_some_and(|at| phrase.follows(at, LIFELESS))
        || phrase.holds(end..(end + 2).min(sentence.end), "dead slain")
        || phrase.is(start, "skeleton skeletons")
            && !is_bold
            && phrase.holds(sentence.clone(), AT_REST)
            && !phrase.holds(sentence.clone(), STIRS);
    let is_from_room = phrase.is(end, "from in")
        && (phrase.is(end + 1, "room area rooms areas #")
            || phrase.is_number(end + 1) && !phrase.is_word(end + 2));
    let is_elsewhere = is_from_room || phrase.holds(clause..start, ELSEWHERE) && !is_bold;
    let agrees = count.is_none()
        || is_many == (named.is_plural || trade.is_some() && is_many)
        || names.creature(&named.id).plural_name() == names.creature(&named.id).name
        || phrase.follows(start, "x");
    // A label, as in "Monster: ghoul", or bold type vouches for a name with no number.
    let is_vouched = is_bold || phrase.follows(start, ":") && !phrase.is_word(end);
    if is_gear
        || is_lifeless
        || is_elsewhere
        || !agrees
        || !(count.is_some() || later.is_some() || is_vouched)
    {
        return (Mention::Doubtful, end);
    }
    let name = band(phrase, start..sentence.end.min(end + 7), names)
        .0
        .name
        .filter(|_| phrase.is(end, "named called"));
    let band = Band {
        noun: phrase.typed(named.tokens.clone()).into(),
        creature: Some(named.id.clone()),
        is_plural: named.is_plural,
        name,
        count: count
            .or(later)
            .or_else(|| phrase.amount_of("1", start..end).filter(|_| !named.is_plural)),
        text: english::single_spaced(phrase.typed(first..end)),
        ..Band::default()
    };
    (Mention::Here(Box::new(band)), end)
}

/// Prose names a group again and again, so each kind is placed once, by its stat line if it has one.
fn merge(reading: &mut Reading<Band>, stated: usize, band: Band) {
    let Some(place) = reading.found.iter().rposition(|known| known.creature == band.creature)
    else {
        return reading.found.push(band);
    };
    let known = &mut reading.found[place];
    let most = |band: &Band| band.count.as_ref().map_or(0, |count| count.dice.max());
    if place < stated {
        let lacks_count =
            known.count.is_none() && known.stats.hp.len() < 2 && known.epithet.is_empty();
        known.count = known.count.take().or(band.count.filter(|_| lacks_count));
        return;
    }
    let (larger, smaller) =
        if most(&band) > most(known) { (band, known.clone()) } else { (known.clone(), band) };
    if most(&smaller) > 0 && most(&larger) > 1 && !smaller.text.eq_ignore_ascii_case(&larger.text) {
        let [smaller, larger] =
            [&smaller, &larger].map(|band| crate::base::error::quoted(&band.text));
        reading.notes.push(format!("{smaller} was taken to be among {larger}"));
    }
    *known = larger;
}

/// Reads each "6 orcs: AC 6, HD 1" or "an ogre (hp 19)", and gives the tokens that they cover.
fn stat_lines(
    phrase: &Phrase<'_>,
    names: &Names,
    reading: &mut Reading<Band>,
) -> Vec<Range<usize>> {
    let (mut lines, mut at) = (Vec::<Range<usize>>::new(), 0);
    while at < phrase.len() {
        if !phrase.starts_stats(at) {
            at += 1;
            continue;
        }
        let opens = (at.saturating_sub(3)..at).rfind(|&at| {
            phrase.is(at, "( [")
                && phrase.depth(at) < phrase.depth(at + 3).max(phrase.depth(at + 1))
        });
        let closes = opens.and_then(|open| {
            (at..phrase.len().min(at + 400)).find(|&at| phrase.depth(at) <= phrase.depth(open))
        });
        let (stats, used) = phrase.stats(at..closes.unwrap_or(phrase.len()));
        let end = used.last().map_or(at + 1, |last| last.end).max(at + 1);
        let floor = lines.last().map_or(0, |line| line.end);
        let start = stat_subject(phrase, opens.unwrap_or(at), floor);
        let band = start.map(|start| band(phrase, start..closes.map_or(end, |at| at + 1), names).0);
        let is_sure = stats.hd.is_some()
            || stats.weight() > 1
            || (stats.weight() > 0 && phrase.is(at + 2, ",") && phrase.is_number(at + 3));
        let is_set_off = opens.is_some() || phrase.follows(at, ": \n , - —");
        let band = band.filter(|band| {
            is_set_off
                && !band.noun.is_empty()
                && (is_sure || band.creature.is_some() && stats.weight() > 0 || band.name.is_some())
        });
        match (band, start) {
            (Some(band), Some(start)) => {
                lines.push(start..end);
                if phrase.holds(start..at, "wandering") {
                    reading.notes.push(format!(
                        "{} wander, so they were not placed",
                        phrase.shown(start..at - 1)
                    ));
                } else {
                    reading.found.push(Band { remark: String::new(), ..band });
                }
            }
            _ if stats.weight() > 1 => reading
                .notes
                .push(format!("no creature was found for the figures {}", phrase.shown(at..end))),
            _ => {}
        }
        at = end;
    }
    lines
}

/// Where the words start that a stat line is about.
fn stat_subject(phrase: &Phrase<'_>, line: usize, floor: usize) -> Option<usize> {
    let mut end = line;
    while end > floor && line - end < 3 && phrase.follows(end, ": \n , - — .") {
        end -= 1;
    }
    // "Goblins (6): AC 6" and "Ulmash (champion): AC 5".
    if phrase.follows(end, ") ]") {
        end = (floor.max(end.saturating_sub(24))..end - 1)
            .rfind(|&at| phrase.depth(at) <= phrase.depth(end - 1))?;
    } else if phrase.is_number(end.wrapping_sub(1)) && phrase.is(end.wrapping_sub(2), "x") {
        end -= 2;
    }
    let is_noun = |&at: &usize| {
        let is_title =
            phrase.is(at, "the of") && phrase.is_capital(at.wrapping_sub(1)) && at > floor;
        phrase.is_word(at)
            && phrase.count(at).is_none()
            && (is_title
                || phrase.is(at, "named called")
                || !phrase.is(at, JOINING) && !phrase.is(at, AFTER_NAME))
    };
    let mut start = (floor..end).rev().take(6).take_while(is_noun).last()?;
    let count = phrase.count_before(start).filter(|count| count.tokens.start >= floor);
    // With no count to mark its start, a name is its capitalised words: "here sits Black Meg".
    if count.is_none() && phrase.is_capital(end - 1) {
        start = (start..end)
            .rev()
            .take_while(|&at| phrase.is_capital(at) || phrase.is(at, "the of"))
            .last()?;
    }
    Some(count.map_or(start, |count| count.tokens.start))
}
