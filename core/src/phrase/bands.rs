//! Reads a text that lists creatures: "Goblin x4 and 2 wolves", "Rat, Giant", "Black Meg (F3)".

use super::names::Named;
use super::stats::class_named;
use super::{Amount, Names, Phrase, Reading, Stats};
use crate::base::english;
use std::ops::Range;

const MAX_BANDS: usize = 50;
const COLLECTIVES: &str = "pack band group gang party patrol family nest colony horde mob squad \
                           troop flock herd tribe clan total";
pub(super) const VAGUE: &str = "some several few many numerous";
/// What ends a creature's name and starts a remark.
pub(super) const AFTER_NAME: &str = "at in on with who that which from by under behind near inside \
    and or plus led named called is are was were has have will asleep awake each per here";
const COUNT_LABELS: &str = "count number no qty quantity appearing na num amount #";

/// Creatures of one kind, as a text gives them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Band {
    /// What the text calls them, such as "hungry wolves".
    pub noun: String,
    /// The id of the known creature in that noun.
    pub creature: Option<String>,
    /// The rest of the noun, such as "hungry".
    pub epithet: String,
    /// Whether the noun is plural, or the text says "several".
    pub is_plural: bool,
    /// The own name of one who is a person.
    pub name: Option<String>,
    pub count: Option<Amount>,
    pub stats: Stats,
    /// The words that follow, with any mark or space before them, unless they are only figures.
    pub remark: String,
    /// All of its words.
    pub text: String,
}

/// Reads every group in a text. Words that name no known creature are a group too.
pub(crate) fn bands(text: &str, names: &Names) -> Reading<Band> {
    let (phrase, mut reading) = (Phrase::new(text), Reading::default());
    if let Some(id) =
        names.find(text).filter(|_| !text.contains(|letter| ",;&+/(".contains(letter)))
    {
        let (noun, creature) = (text.to_string(), Some(id.to_string()));
        let is_plural = names.is_plural(text);
        reading.found.push(Band {
            text: noun.clone(),
            noun,
            creature,
            is_plural,
            ..Band::default()
        });
        return reading;
    }
    for range in segments(&phrase, names) {
        let (band, used) = band(&phrase, range.clone(), names);
        reading.notes.extend(
            phrase
                .unused(range, &used)
                .filter(|_| band.creature.is_some() || band.stats.weight() > 0),
        );
        reading.found.push(band);
    }
    reading
}

/// Cuts a list wherever what follows a divider is another group.
fn segments(phrase: &Phrase<'_>, names: &Names) -> Vec<Range<usize>> {
    let (mut segments, mut start, mut in_stats) = (Vec::new(), 0, false);
    for at in (0..phrase.len()).filter(|&at| phrase.depth(at) == 0) {
        in_stats |= phrase.starts_stats(at) && at > start;
        let is_led = phrase.is(at, "led accompanied served") && phrase.is(at + 1, "by");
        let is_firm =
            phrase.is(at, ", ; \n and & plus") || phrase.is(at, "+") && !phrase.touches(at);
        if !(is_firm || is_led || phrase.is(at, "with / + . riding"))
            || at <= start
            || segments.len() >= MAX_BANDS
        {
            continue;
        }
        let next =
            phrase.past(phrase.past(at + 1 + usize::from(is_led), "and"), "the their its his her");
        let (count, noun) = subject(phrase, next, phrase.len(), names);
        let named = names.among(phrase, noun.clone());
        let has_own_stats = phrase.is(noun.end, "( :") && phrase.starts_stats(noun.end + 1);
        let is_sum = count.as_ref().is_some_and(|count| phrase.money(count.tokens.end).is_some());
        let is_dice = phrase.is(at, "+")
            && phrase.text(at.wrapping_sub(1)).contains('d')
            && phrase.is_number(at - 1);
        let is_group = match named {
            _ if is_dice || is_sum || noun.is_empty() => false,
            _ if turned_round(phrase, start..at, next..noun.end, names).is_some()
                && count.is_none() =>
            {
                false
            }
            // In "Grik, a goblin" the second half says what the first is.
            Some(_)
                if phrase.is(at, ",")
                    && phrase.is(next, "a an")
                    && is_own_name(phrase, start..at, names) =>
            {
                false
            }
            Some(named) => count.is_some() || has_own_stats || named.tokens == noun,
            None if has_own_stats => phrase.is_capital(noun.start) || count.is_some(),
            None => {
                (is_firm || is_led)
                    && !in_stats
                    && count.is_some()
                    && !phrase.starts_stats(next)
                    && !phrase.is(next, "one")
            }
        };
        if is_group {
            segments.push(start..at);
            (start, in_stats) = (next, false);
        }
    }
    segments.push(start..phrase.len());
    segments
}

/// The creature of "Rat, Giant" or "Dragon (red)".
fn turned_round(
    phrase: &Phrase<'_>,
    first: Range<usize>,
    second: Range<usize>,
    names: &Names,
) -> Option<String> {
    let words = first
        .rev()
        .take_while(|&at| phrase.is_word(at) && !phrase.is(at, "x") && phrase.count(at).is_none());
    let first = words.take(3).fold(None, |range: Option<Range<usize>>, at| {
        Some(at..range.map_or(at + 1, |range| range.end))
    })?;
    let name = [phrase.typed(second.clone()), " ", phrase.typed(first)].concat();
    names.find(&name).filter(|_| !second.is_empty()).map(String::from)
}

/// Whether the words are all capitalised, and name no creature.
fn is_own_name(phrase: &Phrase<'_>, words: Range<usize>, names: &Names) -> bool {
    (1..=4).contains(&words.len())
        && words
            .clone()
            .all(|at| phrase.is_word(at) && (phrase.is_capital(at) || phrase.is(at, "of the von")))
        && phrase.count(words.start).is_none()
        && names.among(phrase, words).is_none()
}

/// The count that starts at a token, and the noun after it.
fn subject(
    phrase: &Phrase<'_>,
    mut at: usize,
    limit: usize,
    names: &Names,
) -> (Option<Amount>, Range<usize>) {
    let collective = phrase.past(at, "a an");
    if phrase.is(collective, COLLECTIVES) && phrase.is(collective + 1, "of") {
        at = collective + 2;
    } else if phrase.is(collective, VAGUE) {
        at = collective + 1;
    }
    let bracketed = phrase
        .amount(at + 1)
        .filter(|count| phrase.is(at, "( [") && phrase.is(count.tokens.end, ") ]"));
    let count =
        bracketed.clone().or_else(|| phrase.count(at).filter(|_| phrase.class(at).is_none()));
    let start =
        count.as_ref().map_or(at, |count| count.tokens.end + usize::from(bracketed.is_some()));
    let start = phrase.past(start, "x * ; :").min(limit);
    if let Some((_, end)) =
        phrase.class(start).filter(|_| !phrase.is_word(start) || phrase.is(start, "level lvl"))
    {
        let end = names.at(phrase, end).map_or(end, |named| named.tokens.end);
        return (count, start..end.min(limit));
    }
    let known = names.at(phrase, start).map_or(start, |named| named.tokens.end);
    let ends = |&at: &usize| {
        let is_times = phrase.is(at, "x") && phrase.is_number(at + 1);
        let follows_name = at > start
            && names.among(phrase, start..at).is_some_and(|named| {
                named.tokens.end == at
                    && (named.is_plural
                        || phrase.text(at).ends_with("ing") && phrase.text(at).len() > 5)
            });
        !phrase.is_word(at)
            || is_times
            || at > start && (phrase.starts_stats(at) || phrase.is(at, AFTER_NAME) || follows_name)
    };
    let limit = limit.min(start + 8);
    (count, start..(known.min(limit)..limit).find(ends).unwrap_or(limit))
}

/// Reads one group, and gives the tokens that were understood.
pub(super) fn band(
    phrase: &Phrase<'_>,
    range: Range<usize>,
    names: &Names,
) -> (Band, Vec<Range<usize>>) {
    let start = range.start + usize::from(phrase.is(range.start, "the") && range.len() > 1);
    let start = count_label(phrase, start).unwrap_or(start);
    let (mut count, mut noun) = subject(phrase, start, range.end, names);
    // A table's columns come as "2d4; Monster: Goblin".
    if phrase.is(noun.start, "monster monsters creature encounter") && phrase.is(noun.end, ":") {
        noun = subject(phrase, noun.end + 1, range.end, names).1;
    }
    let (mut name, mut rest) = (None, noun.end);
    if let Some((own, kind, end)) = person(phrase, noun.clone(), range.end, names)
        .filter(|_| count.as_ref().is_none_or(Amount::is_one))
    {
        (name, noun, rest) = (Some(english::single_spaced(phrase.typed(own))), kind, end);
    }
    let mut named = names.among(phrase, noun.clone());
    let mut typed = english::single_spaced(phrase.typed(noun.clone()));
    let second = subject(phrase, rest + 1, range.end, names).1;
    if let Some(id) = turned_round(phrase, noun.clone(), second.clone(), names)
        .filter(|_| phrase.is(rest, ", (") && second.start == rest + 1)
    {
        typed = [phrase.typed(second.clone()), " ", &typed].concat();
        named = Some(Named { id, is_plural: false, tokens: noun.clone() });
        rest = second.end + usize::from(phrase.is(rest, "(") && phrase.is(second.end, ")"));
    }
    let (mut stats, mut used) = phrase.stats(rest..range.end);
    if let Some((class, end)) = phrase.class(noun.start).filter(|&(_, end)| end <= noun.end) {
        (stats.class, noun.start) = (Some(class), end - 1);
        noun.start += usize::from(named.is_some() && noun.len() > 1);
        typed = phrase.typed(noun.clone()).into();
    }
    used.push(range.start..rest);
    let later = (rest..range.end).filter(|at| !used.iter().any(|range| range.contains(at)));
    let later = later.take(40).find_map(|at| count_after(phrase, at, rest));
    let mut remark = rest..range.end;
    if let Some((later, tokens)) = later.filter(|_| count.is_none() || phrase.is(start, "a an")) {
        remark.start = if tokens.start <= rest + 1 && phrase.depth(tokens.end) == 0 {
            tokens.end
        } else {
            rest
        };
        count = Some(later);
        used.push(tokens);
    }
    // "Black Meg (F3)" has a class but no kind.
    if let Some((class, _)) = stats.class.filter(|_| {
        name.is_none()
            && count.as_ref().is_none_or(Amount::is_one)
            && class_named(phrase.text(noun.start)).is_none()
            && is_own_name(phrase, noun.clone(), names)
    }) {
        name = Some(std::mem::replace(&mut typed, class.into()));
    }
    let says_more = remark.clone().any(|at| {
        (phrase.is_word(at) || phrase.is_number(at))
            && !used.iter().any(|range| range.contains(&at))
    });
    let gap = if phrase.touches(remark.start) { "" } else { " " };
    let epithet = named.iter().flat_map(|named| {
        [noun.start..named.tokens.start.max(noun.start), named.tokens.end..noun.end]
    });
    let band = Band {
        is_plural: names.is_plural(&typed)
            || english::singular(&typed) != typed
            || phrase.holds(start..noun.start, VAGUE)
            || phrase.holds(start..noun.start, COLLECTIVES),
        noun: typed,
        epithet: english::single_spaced(
            &Vec::from_iter(epithet.map(|words| phrase.typed(words))).join(" "),
        ),
        creature: named.map(|named| named.id),
        name,
        count,
        remark: match says_more || stats.has_others {
            true => [gap, &english::single_spaced(phrase.typed(remark))].concat(),
            false => String::new(),
        },
        stats,
        text: english::single_spaced(phrase.typed(range)),
    };
    (band, used)
}

/// The place after a label such as "No. Appearing:".
fn count_label(phrase: &Phrase<'_>, at: usize) -> Option<usize> {
    let length = (at..at + 4)
        .take_while(|&at| phrase.is(at, COUNT_LABELS) || phrase.is(at, ". enc of"))
        .count();
    let end = phrase.past(at + length, ":");
    (phrase.is(at, COUNT_LABELS) && phrase.is_number(end)).then_some(end)
}

/// A count that follows the noun, as in "x4", "(2d4)", ": 6" or "; Number: 2d4", with its tokens.
pub(super) fn count_after(
    phrase: &Phrase<'_>,
    at: usize,
    noun_end: usize,
) -> Option<(Amount, Range<usize>)> {
    let is_times = phrase.is(at, "x *") && (at <= noun_end + 1 || phrase.follows(at, ") ]"));
    let is_beside = at == noun_end && (phrase.is(at, "( [ : , ; - —") || phrase.is_number(at));
    let labelled = count_label(phrase, at);
    let start =
        labelled.or((is_times || is_beside).then(|| at + usize::from(!phrase.is_number(at))))?;
    let count = phrase
        .amount(start)
        .filter(|_| !phrase.starts_stats(start) || phrase.is_number(start + 2))?;
    let end = count.tokens.end;
    let is_alone = !(phrase.is_word(end) || phrase.is(end, "' \" % /")) || phrase.starts_stats(end);
    let is_bracketed = phrase.is(at, "( [") || phrase.follows(at, "( [");
    let end = if is_bracketed { phrase.past(end, ") ]") } else { end };
    (is_alone || is_times || labelled.is_some()).then_some((count, at..end))
}

/// One who has a name and a kind: "Grik the goblin", "Grik, a goblin", "Grik (goblin)" or "a goblin
/// named Grik". Gives the name, the kind and the place after both.
fn person(
    phrase: &Phrase<'_>,
    noun: Range<usize>,
    limit: usize,
    names: &Names,
) -> Option<(Range<usize>, Range<usize>, usize)> {
    if phrase.is(noun.end, "named called") {
        let is_name = |&at: &usize| {
            phrase.is_word(at)
                && !phrase.starts_stats(at)
                && (phrase.is_capital(at) || phrase.is(at, "the of") && phrase.is_capital(at + 1))
        };
        let own =
            noun.end + 1..noun.end + 1 + (noun.end + 1..limit).take(6).take_while(is_name).count();
        return (!own.is_empty()).then(|| (own.clone(), noun, own.end));
    }
    let (own, kind) = match noun.clone().find(|&at| phrase.is(at, "the")) {
        Some(the) => (noun.start..the, the + 1..noun.end),
        None if phrase.is(noun.end, ", (") => {
            (noun.clone(), subject(phrase, phrase.past(noun.end + 1, "the"), limit, names).1)
        }
        None => return None,
    };
    let is_kind = names.among(phrase, kind.clone()).is_some()
        || class_named(phrase.text(kind.end.wrapping_sub(1))).is_some()
            && !phrase.is_number(kind.end);
    let is_turned = turned_round(phrase, own.clone(), kind.clone(), names).is_some();
    let end = kind.end + usize::from(phrase.is(own.end, "(") && phrase.is(kind.end, ")"));
    // What is left of a bracket stays whole, as the remark.
    let end = if phrase.depth(end) > phrase.depth(own.start) { own.end } else { end };
    (is_kind && !is_turned && is_own_name(phrase, own.clone(), names)).then_some((own, kind, end))
}
