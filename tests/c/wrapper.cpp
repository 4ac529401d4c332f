#include <underdelve.hpp>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <vector>

#include "check.h"

template <class F> static ud_status failure_of(F work) {
    try {
        work();
    } catch (const ud::Error &error) {
        CHECK(strlen(error.what()) > 0);
        return error.status();
    }
    return UD_OK;
}

static void ranges_add_up_to_the_totals() {
    const ud::Document mine = ud::mine(42, ud::Options().set("tunnels", 4).set("sentient", true));
    int64_t monsters = 0, worth = 0;
    for (const ud_room &room : mine.rooms()) {
        for (const ud::Content &content : mine.contents(room)) {
            for (const ud_item &item : mine.items(content)) worth += item.value_cp;
            if (content.kind != UD_CONTENT_KIND_MONSTER) continue;
            SAME(mine.creature(content.creature).id, content.creature);
            for (const ud_cell cell : mine.cells(content)) {
                CHECK(mine.room_at(room.level, cell.x, cell.y) == room.id);
                monsters++;
            }
        }
    }
    const ud::Value totals = mine.ask("totals");
    CHECK(monsters > 0 && monsters == totals.field("monsters").integer);
    CHECK(worth == totals.field("loose_cp").integer + totals.field("embedded_cp").integer);

    for (const ud::Feature &feature : mine.features()) {
        const auto cells = mine.cells(feature);
        CHECK(std::vector<ud_cell>(cells.begin(), cells.end()).size() == feature.cell_count);
    }
    const auto rooms = mine.rooms();
    const auto is_cave = [](const ud_room &room) { return room.kind == UD_ROOM_KIND_CAVE; };
    CHECK(std::find_if(rooms.begin(), rooms.end(), is_cave)->level == mine.levels()[1].id);
    const ud_entrance way_in = mine.entrances()[0];
    CHECK(mine.walkable(1, way_in.at.x, way_in.at.y) && !mine.walkable(1, 0, 0));
    CHECK(mine.links().size() == mine.field("links").count && !mine.creatures().empty());
    CHECK(mine.doors().size() == mine.field("doors").count);
}

static void documents_move_clone_and_save() {
    ud::Document first = ud::cavern("goblin"), before = first.clone();
    ud::Document cavern = std::move(first);
    const ud::Events events = cavern.apply("edit", ud::Options().set("room", 2).set("name", "Den"));
    CHECK(events.size() == 1 && events.begin()->room == 2);
    SAME(ud::from_json(cavern.to_json()).room(2).name, "Den");
    CHECK(before.to_json() == ud::run_json(R"({"op": "cavern", "seed": "goblin"})"));
    before.apply_json(R"({"op": "edit", "room": 2, "name": "Den"})");
    CHECK(before.to_json() == cavern.to_json() && cavern.kind() == UD_DOCUMENT_KIND_SITE);
}

static void short_forms_do_what_their_names_do() {
    ud::Document mine = ud::mine(42), twin = mine.clone();
    ud::Content group{};
    for (const ud_room &room : mine.rooms()) {
        for (const ud::Content &content : mine.contents(room)) {
            if (content.kind == UD_CONTENT_KIND_MONSTER && content.count > 2) group = content;
        }
    }
    mine.enter(1, ud::Options().set("party", 6));
    twin.apply("enter", ud::Options().set("room", 1).set("party", 6));
    const auto kills = mine.kill(group.room, ud::Options().set("count", 2).set("content", group.id));
    CHECK(kills.detail(0, "count").integer == 2);
    twin.apply("kill", ud::Options().set("room", group.room).set("count", 2).set("content", group.id));
    mine.clear(group.room);
    twin.apply("clear", ud::Options().add("rooms", group.room));
    mine.wait(ud::Options().set("hours", 8));
    twin.apply("wait", ud::Options().set("hours", 8));
    CHECK(!mine.restock(30).empty());
    twin.apply("restock", ud::Options().set("days", 30));
    CHECK(mine.to_json() == twin.to_json() && mine.info().seconds == (30 * 24 + 8) * 3600);
}

static void a_dungeon_is_built_level_by_level_and_its_keys_fit() {
    ud::Options options;
    options.set("levels", 1).set("width", 80).set("height", 50).set("open_bottom", true);
    const ud::Document upper = ud::dungeon(42, options);
    const ud_cell stairs = upper.levels()[0].stairs_down;
    options.set("depth", 2).add("entrance", stairs.x).add("entrance", stairs.y);
    const ud::Document lower = ud::dungeon(42, options);
    CHECK(lower.levels()[0].tiles[stairs.y * 80 + stairs.x] == UD_TILE_UP);

    size_t locks = 0;
    for (const ud_door &door : lower.doors()) {
        if (door.key == 0) continue;
        const auto contents = lower.contents(lower.room(door.key_room));
        const auto fits = [&](const ud::Content &key) { return key.id == door.key && key.opens != 0; };
        CHECK(std::any_of(contents.begin(), contents.end(), fits) && door.dc % 10 == 2);
        locks++;
    }
    CHECK(locks > 0);
}

static void a_region_advances_and_its_ranges_match_its_save() {
    ud::Document land = ud::region(7, ud::Options().set("sites", 1));
    CHECK(!land.advance(200).empty() && land.countryside().day == 200);
    size_t fields = 0;
    for (const ud::Village &village : land.villages()) {
        CHECK(land.factions()[village.faction - 1].id == village.faction);
        for (const ud_hex hex : land.farmland(village)) fields += land.terrain(hex) != UD_TERRAIN_NONE;
    }
    CHECK(fields > 0 && land.groups().size() == land.field("groups").count);
    CHECK(land.relations().size() == land.field("relations").count);
    const ud::Document site = land.copy_site(0);
    SAME(site.info().name, land.sites()[0].name);
    CHECK(failure_of([&] { land.info(); }) == UD_ERROR_ARGUMENT);
}

static void a_seed_is_any_number_or_text() {
    const std::string huge = "18446744073709551615";
    CHECK(ud::mine(UINT64_MAX).info().seed == huge);
    CHECK(ud::generate("mine", ud::Options().set("seed", UINT64_MAX)).info().seed == huge);
    CHECK(ud::Document(ud::run("mine", ud::Options().set("seed", huge))).info().seed == huge);
    SAME(ud::mine(0).info().seed, "0");
    const ud::Value roll = ud::run("roll", ud::Options().set("dice", "9d100").set("seed", -1));
    CHECK(roll.field("total").integer == ud::roll("9d100", -1) && roll.field("faces").count == 9);
}

static void failures_are_exceptions() {
    CHECK(failure_of([] { ud::mine(1, ud::Options().add("tunels", 2)); }) == UD_ERROR_OPTION);
    CHECK(failure_of([] { ud::roll("2d"); }) == UD_ERROR_DICE);
    CHECK(failure_of([] { ud::from_json("{"); }) == UD_ERROR_SAVE);
    CHECK(failure_of([] { ud::mine(1).room(0); }) == UD_ERROR_RANGE);
    CHECK(failure_of([] { ud::mine(std::string("a\0b", 3)); }) == UD_ERROR_ARGUMENT);
}

static void a_game_runs_on_a_site() {
    std::ostringstream cellar;
    cellar << std::ifstream("tests/sites/cellar.toml").rdbuf();
    ud::Document site = ud::generate("import_site", ud::Options().set("seed", 1).set("source", cellar.str()));
    const ud_cell start = site.entrances()[0].at, stairs = {start.x + 12, start.y + 2};
    const ud_door door = site.door(2);
    ud_path_rules rules{};
    rules.doors = UD_DOORS_ALL;
    CHECK(site.path(1, start, stairs).empty() && site.path(1, start, stairs, rules).size() == 15);

    site.loot(1);
    CHECK(site.carried().size() == 1 && site.content(door.key).opens == door.id);
    const size_t seen = site.visible(1, {start.x + 2, start.y + 1}).size();
    CHECK(site.set_door(door.id, UD_DOOR_STATE_OPEN)[0].changed_door_count == 1);
    CHECK(site.visible(1, {start.x + 2, start.y + 1}).size() > seen && site.stairs(1, stairs).level == 2);
    site.drop(door.key, 3);
    site.reveal(1);
    CHECK(site.door(door.id).key_room == 3 && site.door(1).found && site.grid(1).width == 17);

    const std::vector<uint32_t> goblins = site.members();
    site.hurt(goblins[0], 3);
    site.heal(goblins[0], 1);
    site.place(goblins[0], 1, start);
    site.kill_member(goblins[1]);
    CHECK(site.member(goblins[0]).hp == 3 && site.member(goblins[0]).room == 1 && site.members(1).size() == 2);
    site.set_data("[1, 2.0]", 4);
    CHECK(site.data(4) == "[1,2.0]" && site.data().empty());

    // Painting is slow under valgrind, so the pictures are small.
    CHECK(site.render("png", ud::Options().set("cell_size", 4).set("level", 2)).substr(1, 3) == "PNG");
    CHECK(site.export_files("uvtt", ud::Options().set("cell_size", 8)).size() == 2);

    // This view is larger than the array that is tried first.
    std::string hall = "[[levels]]\nmap = '''\n<1" + std::string(28, '.') + "\n";
    for (int row = 1; row < 30; row++) hall += std::string(30, '.') + "\n";
    site = ud::generate("import_site", ud::Options().set("source", hall + "'''\n[[rooms]]\nroom = 1\n"));
    const std::vector<ud_cell> all = site.visible(1, site.room(1).at);
    CHECK(all.size() == 32 * 32 && all.back().x == all.front().x + 31);
}

int main() {
    const ud_room room = UD_INIT(ud_room);
    CHECK(room.struct_size == sizeof room && room.name == nullptr);
    ranges_add_up_to_the_totals();
    documents_move_clone_and_save();
    short_forms_do_what_their_names_do();
    a_dungeon_is_built_level_by_level_and_its_keys_fit();
    a_region_advances_and_its_ranges_match_its_save();
    a_game_runs_on_a_site();
    a_seed_is_any_number_or_text();
    failures_are_exceptions();
    puts("ok");
}
