//! What a map can show.

named_enum! {
    /// Something that a map can show.
    pub enum Symbol {
        /// Standing pit props.
        Props = "props",
        /// Fallen timbers.
        Timbers = "timbers",
        /// Cracks in a sagging roof.
        Cracks = "cracks",
        /// A wheelbarrow.
        Barrow = "barrow",
        /// A lantern.
        Lantern = "lantern",
        /// A worked-out hollow in a wall.
        Hollow = "hollow",
        /// A hole with a ladder, which leads nowhere.
        Ladder = "ladder",
        /// Broken stone.
        Rubble = "rubble",
        /// A cart track, whose cells are in order along it.
        Rails = "rails",
        /// Ore in a wall.
        Ore = "ore",
        /// Gems in a wall.
        Gems = "gems",
        /// Fossils in a wall.
        Fossil = "fossil",
        /// Stalagmites and stalactites.
        Stalagmites = "stalagmites",
        /// A low roof.
        LowRoof = "low_roof",
        /// Water falling from a ledge.
        Waterfall = "waterfall",
        /// A small, deep pocket of water.
        Puddle = "puddle",
        /// A hut.
        Hut = "hut",
        /// A cooking fire.
        Hearth = "hearth",
        /// The edge of a cliff across a room. Its cells run along the top, with the drop to the right.
        Cliff = "cliff",
        /// A sloping floor. Its cells run from the high end to the low.
        Slope = "slope",
        /// An open pit.
        Pit = "pit",
        /// Molten rock.
        Lava = "lava",
        /// A raised platform.
        Platform = "platform",
        /// A small window, laid over the rock between two rooms.
        Window = "window",
        /// A statue.
        Statue = "statue",
        /// An altar.
        Altar = "altar",
        /// A pillar.
        Pillar = "pillar",
        /// A coffin.
        Coffin = "coffin",
        /// Bones.
        Bones = "bones",
        /// A tree.
        Tree = "tree",
        /// A painting on a wall.
        Painting = "painting",
        /// A winch or crank.
        Winch = "winch",
        /// A clutch of eggs.
        Eggs = "eggs",
        /// Builders' gear.
        Tools = "tools",
        /// A candle.
        Candle = "candle",
        /// Steps that lead to no other level.
        Stairs = "stairs",
        /// A pit where a tribe breeds its kind from corpses.
        SlimePit = "slime_pit",
        /// A floor raised by steps at the head of a room.
        Dais = "dais",
        /// A throne.
        Throne = "throne",
        /// A stone tomb, which may cover several cells.
        Tomb = "tomb",
        /// A well.
        Well = "well",
        /// A fountain.
        Fountain = "fountain",
        /// A raised basin of water.
        Pool = "pool",
        /// A table or workbench.
        Table = "table",
        /// Benches or pews.
        Bench = "bench",
        /// A bed.
        Bed = "bed",
        /// Shelves.
        Shelves = "shelves",
        /// Crates.
        Crates = "crates",
        /// Barrels.
        Barrels = "barrels",
        /// A brazier.
        Brazier = "brazier",
        /// A cage.
        Cage = "cage",
        /// An anvil.
        Anvil = "anvil",
        /// A rack of weapons or tools.
        Rack = "rack",
        /// A cauldron or vat.
        Cauldron = "cauldron",
        /// A circle that is drawn or inlaid on the floor.
        Circle = "circle",
        /// A grating in the floor.
        Grate = "grate",
        /// Chains on a wall.
        Chains = "chains",
        /// A lectern or desk.
        Lectern = "lectern",
        /// A shallow channel of water, whose cells are in order along it.
        Channel = "channel",
        /// A mirror on a wall.
        Mirror = "mirror",
        /// An engine or apparatus.
        Machine = "machine",
        /// Straw or other bedding.
        Straw = "straw",
        /// Webs.
        Webs = "webs",
        /// Fungus.
        Fungus = "fungus",
    }
}
