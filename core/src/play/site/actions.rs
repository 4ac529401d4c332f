//! Each action on a site, as one transaction.

use super::{
    Add, Clear, Configure, Dig, Dispose, DropCarried, Edit, Enter, Heal, Hurt, Interact, Kill,
    Loot, Move, Pin, Place, Remove, Reroll, Restock, Reveal, SetDoor, Wait, Wander, transact,
};
use crate::base::Result;
use crate::model::{Event, Site};

impl Site {
    /// Adds a fallen character, a monster or a treasure to a room.
    pub fn add(&mut self, add: &Add) -> Result<Vec<Event>> {
        transact(self, |turn| turn.add(add))
    }

    /// Lets time pass within a visit. One long wait equals any run of short ones that add up to it.
    pub fn wait(&mut self, wait: &Wait) -> Result<Vec<Event>> {
        transact(self, |turn| turn.wait(wait))
    }

    /// Opens, shuts, locks, bars or breaks a door.
    pub fn set_door(&mut self, action: &SetDoor) -> Result<Vec<Event>> {
        transact(self, |turn| turn.set_door(action))
    }

    /// Wounds one creature, which dies at no hit points.
    pub fn hurt(&mut self, action: &Hurt) -> Result<Vec<Event>> {
        transact(self, |turn| turn.hurt(action))
    }

    /// Gives a wounded creature hit points back.
    pub fn heal(&mut self, action: &Heal) -> Result<Vec<Event>> {
        transact(self, |turn| turn.heal(action))
    }

    /// Puts one creature on a cell.
    pub fn place(&mut self, action: &Place) -> Result<Vec<Event>> {
        transact(self, |turn| turn.place(action))
    }

    /// Puts down or gives up something that the party carries. Other hosts call it `drop`.
    pub fn drop_carried(&mut self, action: &DropCarried) -> Result<Vec<Event>> {
        transact(self, |turn| turn.drop_carried(action))
    }

    /// Takes a room's loose treasure and keys, or a part of them.
    pub fn loot(&mut self, loot: &Loot) -> Result<Vec<Event>> {
        transact(self, |turn| turn.loot(loot))
    }

    /// Frees a treasure from the rock or clears rubble, and moves the clock.
    pub fn dig(&mut self, dig: &Dig) -> Result<Vec<Event>> {
        transact(self, |turn| turn.dig(dig))
    }

    /// Renames a room, sets its note, or changes how it takes part in restocking and spawning.
    pub fn edit(&mut self, edit: &Edit) -> Result<Vec<Event>> {
        transact(self, |turn| turn.edit(edit))
    }

    /// Protects a room from being rerolled, or ends that.
    pub fn pin(&mut self, pin: &Pin) -> Result<Vec<Event>> {
        transact(self, |turn| turn.pin(pin))
    }

    /// Moves monsters, corpses or loose treasure to another room. Other hosts call it `move`.
    pub fn move_entry(&mut self, action: &Move) -> Result<Vec<Event>> {
        transact(self, |turn| turn.move_entry(action))
    }

    /// Takes an entry out of the key, leaving no corpse. What shaped the map cannot be removed.
    pub fn remove(&mut self, remove: &Remove) -> Result<Vec<Event>> {
        transact(self, |turn| turn.remove(remove))
    }

    /// Sets how the site restocks and how its corpses breed.
    pub fn configure(&mut self, configure: &Configure) -> Result<Vec<Event>> {
        transact(self, |turn| turn.configure(configure))
    }

    /// Takes the party into a room, which reveals it and may spring its traps.
    pub fn enter(&mut self, enter: &Enter) -> Result<Vec<Event>> {
        transact(self, |turn| turn.enter(enter))
    }

    /// Finds a secret door.
    pub fn reveal(&mut self, reveal: &Reveal) -> Result<Vec<Event>> {
        transact(self, |turn| turn.reveal(reveal))
    }

    /// Kills some of a room's monsters, leaving their corpses.
    pub fn kill(&mut self, kill: &Kill) -> Result<Vec<Event>> {
        transact(self, |turn| turn.kill(kill))
    }

    /// Kills every monster in some rooms, leaving their corpses.
    pub fn clear(&mut self, clear: &Clear) -> Result<Vec<Event>> {
        transact(self, |turn| turn.clear(clear))
    }

    /// Gets rid of corpses, so that nothing rises from them.
    pub fn dispose(&mut self, dispose: &Dispose) -> Result<Vec<Event>> {
        transact(self, |turn| turn.dispose(dispose))
    }

    /// Works one of a room's moving parts.
    pub fn interact(&mut self, interact: &Interact) -> Result<Vec<Event>> {
        transact(self, |turn| turn.interact(interact))
    }

    /// Rolls a room's contents afresh, and changes no other room.
    pub fn reroll(&mut self, reroll: &Reroll) -> Result<Vec<Event>> {
        transact(self, |turn| turn.reroll(reroll))
    }

    /// Checks for wandering monsters.
    pub fn wander(&mut self, wander: &Wander) -> Result<Vec<Event>> {
        transact(self, |turn| turn.wander(wander))
    }

    /// Returns to the site after some days away. Corpses breed meanwhile, and then it restocks.
    pub fn restock(&mut self, restock: &Restock) -> Result<Vec<Event>> {
        transact(self, |turn| turn.restock(restock, None))
    }
}
