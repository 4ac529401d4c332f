//! What is true of a room in a mine or cave, so that its entries' words agree with each other.

use crate::kinds::{Category, Condition, Effect, Shape, Symbol, Truths};
use crate::model::Site;
use crate::model::site::{Content, RoomId, Walls};
use crate::stock::Entry;

/// What one entry makes true of its room.
#[derive(Clone, Copy)]
struct Mark {
    kind: Category,
    shape: Option<Shape>,
    symbol: Option<Symbol>,
    effect: Option<Effect>,
    lethal: bool,
}

/// The truths of a room that holds the entries that are `kept`, and is to get the `rolled` ones.
pub(super) fn of_room<'c>(
    site: &Site,
    room: RoomId,
    kept: impl Iterator<Item = &'c Content>,
    rolled: &[Entry<'_>],
) -> Truths {
    let kept = kept.map(|content| {
        let Content { shape, symbol, lethal, .. } = *content;
        Mark { kind: content.category(), shape, symbol, effect: content.effect(), lethal }
    });
    let rolled = rolled.iter().map(|&Entry { kind, row, .. }| Mark {
        kind,
        shape: row.shape,
        symbol: row.symbol,
        effect: row.effect,
        lethal: row.lethal,
    });
    let marks: Vec<Mark> = kept.chain(rolled).collect();
    let any = |holds: &dyn Fn(&Mark) -> bool| marks.iter().any(holds);
    let has = |shape| any(&|mark| mark.shape == Some(shape));
    let is_low = any(&|mark| mark.symbol == Some(Symbol::LowRoof));
    let is_foul = any(&|mark| mark.lethal && mark.effect == Some(Effect::Blackdamp));
    let is_unsound = any(&|mark| {
        mark.kind == Category::Trap && matches!(mark.effect, None | Some(Effect::Collapse))
    });
    let is_dug = site.level(site[room].level).is_some_and(|level| level.walls == Some(Walls::Dug));
    let size = site[room].bounds.filter(|_| !has(Shape::Squeeze));
    size.map_or(Truths::of_size(0, 0), |bounds| Truths::of_size(bounds.width, bounds.height))
        .either(is_low, Condition::Low, Condition::Headroom)
        .either(has(Shape::Pool), Condition::Wet, Condition::Dry)
        .either(has(Shape::Waterfall), Condition::Falls, Condition::Still)
        .either(has(Shape::Squeeze), Condition::Narrow, Condition::Wide)
        .either(is_dug, Condition::Dug, Condition::Natural)
        .either(is_foul, Condition::Foul, Condition::Breathable)
        .either(any(&|mark| mark.kind == Category::Monster), Condition::Occupied, Condition::Vacant)
        .and(Condition::Sound, !is_unsound)
}
