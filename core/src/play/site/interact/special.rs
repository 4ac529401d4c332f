//! Making a choice at a trick, puzzle, captive, oracle or clue.

use super::{Interact, Turn};
use crate::base::dice::Dice;
use crate::base::error::unknown;
use crate::base::{Error, Result, Roll, english};
use crate::model::site::{Choice, Content, RoomId, Special};
use crate::model::{Event, EventKind};
use crate::play::site::Wander;

impl Special {
    fn answers_to(&self, typed: &str) -> bool {
        let typed = plainly(typed);
        let name = plainly(&self.name);
        typed == name || typed == self.kind.name() || name.split(' ').any(|word| word == typed)
    }

    /// The choice with this name, or the only one whose name begins with these words.
    fn choice(&self, typed: &str) -> Option<&Choice> {
        let typed = plainly(typed);
        let exact = self.choices.iter().find(|choice| plainly(&choice.how) == typed);
        let start = typed + " ";
        let mut begun = self.choices.iter().filter(|it| plainly(&it.how).starts_with(&start));
        exact.or_else(|| begun.next().filter(|_| begun.next().is_none()))
    }
}

fn plainly(name: &str) -> String {
    let name = english::single_spaced(name).to_lowercase();
    name.strip_prefix("the ").unwrap_or(&name).into()
}

impl Turn<'_> {
    pub(super) fn specials(&self, room: RoomId) -> impl Iterator<Item = (usize, &Special)> {
        let contents = self[room].contents.iter().enumerate();
        contents.filter_map(|(place, content)| Some((place, content.special()?)))
    }

    /// The place of the special that is meant, and the choice. That may stand in for the name.
    pub(super) fn find_special<'i>(
        &self,
        room: RoomId,
        Interact { part, how, .. }: &'i Interact,
    ) -> Option<(usize, Option<&'i str>)> {
        let only = |wanted: &dyn Fn(&Special) -> bool| {
            let mut found = self.specials(room).filter(|(_, special)| wanted(special));
            found.next().filter(|_| found.next().is_none()).map(|(place, _)| place)
        };
        let offering = |how: &'i str| Some((only(&|it| it.choice(how).is_some())?, Some(how)));
        let alone =
            |how| Some((only(&|_| true)?, how)).filter(|_| self.workings_in(room).count() == 0);
        let how = how.as_deref();
        let Some(part) = part.as_deref() else {
            return how.and_then(offering).or_else(|| alone(how));
        };
        if self.workings_in(room).any(|place| self.workings[place].answers_to(part)) {
            return None;
        }
        let exact = self.specials(room).find(|(_, it)| plainly(&it.name) == plainly(part));
        let named = exact.map(|(place, _)| place).or_else(|| only(&|it| it.answers_to(part)));
        let as_choice = || offering(part).or_else(|| alone(Some(part))).filter(|_| how.is_none());
        named.map(|place| (place, how)).or_else(as_choice)
    }

    pub(super) fn work_special(
        &mut self,
        room: RoomId,
        (place, how): (usize, Option<&str>),
        interact: &Interact,
    ) -> Result<Vec<Event>> {
        let special = self[room].contents[place].special().expect("it was found as one");
        let choice = choose(special, how, interact)
            .map_err(|error| error.at(format!("room {}", self[room].label)))?;
        let (name, choice) = (special.name.clone(), choice.clone());
        self.population();
        self[room].entered = true;
        self.set_party(Some(room));

        let rng = &mut self.action_key().rng();
        let dice = choice.damage.as_deref().map(Dice::few).transpose()?;
        let roll = dice.map(|dice| Roll::new("damage", dice.as_str(), dice.roll(rng).max(0)));
        let damage = roll.as_ref().map(|roll| roll.result);
        let harm = damage.map(|damage| format!(" The damage comes to {damage}."));
        let text = format!(
            "Room {}, {name}: {}. {}{}",
            self[room].label,
            choice.how,
            choice.outcome(),
            harm.unwrap_or_default()
        );
        if choice.ends {
            let special = self[room].contents[place].special_mut().expect("it was found as one");
            special.chosen = Some(choice.how.clone());
            self.retell(room, place);
        }
        let treasure = choice.item.map(|item| {
            let (id, cells) = (
                self.site_for_room(room).next_content_id(),
                self[room].contents[place].cells.clone(),
            );
            self[room].contents.push(Content { id, cells, ..Content::treasure(vec![item]) });
            self.retell(room, self[room].contents.len() - 1);
            id
        });
        let kind = EventKind::Chose { how: choice.how, damage, treasure };
        let (content, part) = (Some(self[room].contents[place].id), Some(name));
        let event = Event { room: Some(room), content, part, ..self.event(kind, text) };
        let mut events = vec![event.rolled(roll)];
        if choice.noise {
            events.extend(self.wander(&Wander { level: None, certain: true })?);
        }
        Ok(events)
    }
}

fn choose<'s>(special: &'s Special, how: Option<&str>, interact: &Interact) -> Result<&'s Choice> {
    let name = special.called();
    let idle = [("count", interact.count.is_some()), ("character", interact.character.is_some())];
    if let Some((option, _)) = idle.into_iter().find(|&(_, is_given)| is_given) {
        return Err(Error::option(format!("{option}: it does not apply to {name}")));
    }
    if let Some(chosen) = &special.chosen {
        return Err(Error::action(format!("nothing more comes of {name}, after {chosen:?}")));
    }
    let hows = || special.choices.iter().map(|choice| choice.how.as_str());
    match (how, &special.choices[..]) {
        (_, []) => Err(Error::action(format!("there is nothing to choose at {name}"))),
        (None, [only]) => Ok(only),
        (None, _) => {
            let hows = english::list(hows().map(|how| format!("{how:?}")));
            Err(Error::option(format!("how: say what is done at {name}; the choices are {hows}")))
        }
        (Some(how), _) => {
            special.choice(how).ok_or_else(|| Error::option(unknown("deed", how, hows())).at("how"))
        }
    }
}
