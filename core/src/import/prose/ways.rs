//! Picks a room's exits out of its prose: "A locked door leads to 2 and the crypt (7)."

use crate::base::Result;
use crate::import::draft::Draft;
use crate::import::key::exits::{Exits, Way, find};
use crate::model::site::RoomId;
use crate::phrase::Phrase;
use std::ops::Range;

/// A sentence needs one of these before it can name an exit.
const WAYS: &str = "door doors doorway passage passages passageway corridor corridors hallway \
    tunnel tunnels stair stairs staircase stairway steps ladder arch archway gate portcullis \
    opening hole shaft chute trapdoor hatch path bridge crawlway exit exits lead leads leading \
    opens connects connected joins continues descends descending ascends ascending go north south east west";
const ROOM_WORDS: &str = "room rooms area areas chamber cave location rm no # §";
/// What may follow a bare label. Any other word shows that it was a number, as in "to 10 feet".
const AFTER_LABEL: &str = "and or via through by to in on at with which where is from below above \
                           beyond north south east west";

impl Exits {
    pub fn read_prose(&mut self, draft: &mut Draft, room: RoomId, text: &str) -> Result<()> {
        let phrase = &Phrase::new(text);
        for sentence in phrase.sentences() {
            let is_list = phrase.is(sentence.start, "exit exits connections")
                && phrase.is(sentence.start + 1, ":");
            let (mut clause, mut has_way, mut at) = (sentence.start, false, sentence.start);
            while at < sentence.end {
                has_way |= phrase.is(at, WAYS);
                clause = if phrase.is(at, ";") { at } else { clause };
                let is_to = phrase.is(at, "to into towards toward onto → >")
                    && !phrase.is_number(at.wrapping_sub(1))
                    && !phrase.follows(at, "key keys next up")
                    || phrase.is(at, "to") && phrase.follows(at, "up")
                    || phrase.is(at, "with") && phrase.follows(at, "connects joins")
                    || is_list && phrase.is(at, ": , ;");
                let is_out = phrase.is(at, "outside")
                    && (phrase.follows(at, "lead leads leading opens to from") || is_list)
                    || phrase.is(at, "surface") && phrase.is(at.wrapping_sub(2), "to from");
                at += 1;
                let about =
                    |end: usize| Way::of(phrase.typed(clause.max(at.saturating_sub(14))..end), "");
                if has_way && is_out {
                    self.enter(draft, room, &about(at));
                } else if has_way && is_to {
                    let (rooms, end) = self.targets(draft, room, phrase, at..sentence.end);
                    let end = if phrase.is(end, "(") {
                        (end..sentence.end).find(|&at| phrase.is(at, ")")).unwrap_or(end)
                    } else {
                        end
                    };
                    let way = about(end);
                    rooms.iter().try_for_each(|&other| self.join(draft, room, other, &way))?;
                    if !rooms.is_empty() {
                        (clause, at) = (end, end);
                    }
                }
            }
        }
        Ok(())
    }

    /// The rooms that are named from the start of some words, and the place after the last.
    fn targets(
        &mut self,
        draft: &mut Draft,
        room: RoomId,
        phrase: &Phrase<'_>,
        words: Range<usize>,
    ) -> (Vec<RoomId>, usize) {
        let (mut rooms, mut end, mut at) = (Vec::new(), words.start, words.start);
        while let Some((other, after)) = self.target(draft, room, phrase, at..words.end) {
            rooms.push(other);
            (end, at) = (after, phrase.past(phrase.past(after, ", /"), "and or &"));
            if at == after {
                break;
            }
        }
        (rooms, end)
    }

    fn target(
        &mut self,
        draft: &mut Draft,
        room: RoomId,
        phrase: &Phrase<'_>,
        words: Range<usize>,
    ) -> Option<(RoomId, usize)> {
        let start = phrase.past(words.start, "the");
        let start = start + usize::from(phrase.is(start, "a an") && !phrase.is_capital(start));
        if let Some(found) = labelled(draft, room, phrase, start) {
            return Some(found).filter(|&(_, end)| end <= words.end);
        }
        // "The old crypt (7)", "a cistern, room 7", or the name alone.
        let length = (start..words.end)
            .take(5)
            .take_while(|&at| {
                phrase.is_word(at) && !phrase.is(at, AFTER_LABEL) && !phrase.is(at, "into")
            })
            .count();
        let after = start + length;
        let bracketed = phrase
            .is(after, "(")
            .then(|| labelled(draft, room, phrase, phrase.past(after + 1, "see")))
            .flatten();
        let bracketed = bracketed
            .filter(|&(_, end)| length > 0 && phrase.is(end, ")"))
            .map(|(room, end)| (room, end + 1));
        let is_apposed = length > 0 && phrase.is(after, ",") && phrase.is(after + 1, "room area");
        let apposed = is_apposed.then(|| labelled(draft, room, phrase, after + 1)).flatten();
        bracketed.or(apposed).or_else(|| {
            (1..=length).rev().find_map(|length| {
                Some((self.by_name(draft, phrase.typed(start..start + length))?, start + length))
            })
        })
    }
}

/// "7", "room 12a" or "level 2, room 4" at a token, and the place after it.
fn labelled(
    draft: &mut Draft,
    room: RoomId,
    phrase: &Phrase<'_>,
    at: usize,
) -> Option<(RoomId, usize)> {
    let level = (phrase.is(at, "level") && phrase.is_number(at + 1)).then(|| phrase.text(at + 1));
    let worded = if level.is_some() { phrase.past(at + 2, ",") } else { at };
    let start = phrase.past(phrase.past(worded, ROOM_WORDS), "#");
    let goes_on = |&at: &usize| {
        phrase.touches(at)
            && (phrase.is_word(at)
                || phrase.is_number(at)
                || phrase.is(at, "- .") && phrase.touches(at + 1) && phrase.is_number(at + 1))
    };
    let end = start + 1 + (start + 1..start + 6).take_while(goes_on).count();
    let label = phrase.typed(start..end);
    let has_digit = label.contains(|letter: char| letter.is_ascii_digit());
    let is_other = phrase.is(end, "' \" %") || phrase.is_word(end) && !phrase.is(end, AFTER_LABEL);
    if !(has_digit || phrase.is_capital(start) && label.len() == 1) || (start == worded && is_other)
    {
        return None;
    }
    let on_level = level.and_then(|level| draft.find(&format!("{level}-{label}")));
    let found = on_level.or_else(|| find(draft, room, label));
    if found.is_none() && start > worded {
        draft.assume(
            Some(room),
            format!("a way leads to {}, which is not in the key", phrase.shown(at..end)),
        );
    }
    found.map(|other| (other, end))
}
