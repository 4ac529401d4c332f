// Underdelve for C++17: owners that free themselves, records as ranges, failures as exceptions.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// The rules of underdelve.h hold. A const method reads, and any other changes. Records are the C
// structs; they and their ranges are good until their document's next action or its end.
#ifndef UNDERDELVE_HPP
#define UNDERDELVE_HPP

#include "underdelve.h"

#include <functional>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace ud {

// Any failure. what() is fit to show a user.
class Error : public std::runtime_error {
public:
    Error(ud_status status, const char *message) : std::runtime_error(message), status_(status) {}
    ud_status status() const noexcept { return status_; }

private:
    ud_status status_;
};

// A string argument. A std::string that holds a NUL is refused, since C would cut it short.
class Text {
public:
    Text(const char *text) noexcept : text_(text) {}
    Text(std::nullptr_t) noexcept : text_(nullptr) {}
    Text(const std::string &text) : text_(text.c_str()) {
        if (text.find('\0') != std::string::npos) {
            throw Error(UD_ERROR_ARGUMENT, "a string must not hold a NUL");
        }
    }
    operator const char *() const noexcept { return text_; }

private:
    const char *text_;
};

namespace detail {

struct Free {
    void operator()(ud_document *owner) const noexcept { ud_document_free(owner); }
    void operator()(ud_options *owner) const noexcept { ud_options_free(owner); }
    void operator()(ud_events *owner) const noexcept { ud_events_free(owner); }
    void operator()(ud_value *owner) const noexcept { ud_value_free(owner); }
    void operator()(ud_files *owner) const noexcept { ud_files_free(owner); }
    void operator()(ud_error *owner) const noexcept { ud_error_free(owner); }
    void operator()(char *owner) const noexcept { ud_string_free(owner); }
};

template <class T> using Owned = std::unique_ptr<T, Free>;

template <class F, class... Args> void call(F function, Args... args) {
    const Owned<ud_error> error(ud_error_new());
    if (const ud_status status = function(args..., error.get()); status != UD_OK) {
        throw Error(status, ud_error_message(error.get()));
    }
}

template <class T, class = void> constexpr bool is_record = false;
template <class T> constexpr bool is_record<T, std::void_t<decltype(T::struct_size)>> = true;

// Calls a function that ends with an out-parameter, and returns what it put there.
template <class T, class F, class... Args> T get(F function, Args... args) {
    T out{};
    if constexpr (is_record<T>) out.struct_size = sizeof out;
    call(function, args..., &out);
    return out;
}

template <class F, class... Args> std::string get_string(F function, Args... args) {
    return Owned<char>(get<char *>(function, args...)).get();
}

// Calls a function that fills an array, and again if a larger one is needed.
template <class T, class F, class... Args> std::vector<T> get_all(F function, Args... args) {
    std::vector<T> items(512);
    const size_t count = get<size_t>(function, args..., items.data(), items.size());
    const bool was_cut_short = count > items.size();
    items.resize(count);
    if (was_cut_short) get<size_t>(function, args..., items.data(), count);
    return items;
}

} // namespace detail

// Records that are copied out one at a time, as they are read.
template <class T> class Range {
public:
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using reference = T;
        struct pointer {
            T record;
            const T *operator->() const noexcept { return &record; }
        };

        iterator() = default;
        iterator(std::function<T(size_t)> read, size_t at) : read_(std::move(read)), at_(at) {}
        T operator*() const { return read_(at_); }
        pointer operator->() const { return {**this}; }
        iterator &operator++() { ++at_; return *this; }
        iterator operator++(int) { return iterator(read_, at_++); }
        bool operator==(const iterator &other) const noexcept { return at_ == other.at_; }
        bool operator!=(const iterator &other) const noexcept { return at_ != other.at_; }

    private:
        std::function<T(size_t)> read_;
        size_t at_ = 0;
    };

    template <class F, class... Args>
    Range(size_t size, F function, Args... args)
        : size_(size), read_([=](size_t at) { return detail::get<T>(function, args..., at); }) {}
    size_t size() const noexcept { return size_; }
    bool empty() const noexcept { return size_ == 0; }
    T operator[](size_t index) const { return read_(index); }
    iterator begin() const { return iterator(read_, 0); }
    iterator end() const { return iterator(read_, size_); }

private:
    size_t size_;
    std::function<T(size_t)> read_;
};

// Named options: Options().set("tunnels", 4).set("troglodytes", true).
class Options {
public:
    Options() : options_(ud_options_new()) {}

    template <class T> Options &set(Text name, const T &value) {
        if constexpr (std::is_same_v<T, bool>) {
            detail::call(ud_options_set_bool, get(), name, value);
        } else if constexpr (std::is_integral_v<T>) {
            if (fits(value)) detail::call(ud_options_set_int, get(), name, int64_t(value));
            else set(name, std::to_string(value));
        } else {
            detail::call(ud_options_set_string, get(), name, Text(value));
        }
        return *this;
    }

    // Adds a whole number or a string to the end of a list.
    template <class T> Options &add(Text name, const T &value) {
        if constexpr (std::is_integral_v<T>) {
            if (fits(value)) detail::call(ud_options_add_int, get(), name, int64_t(value));
            else add(name, std::to_string(value));
        } else {
            detail::call(ud_options_add_string, get(), name, Text(value));
        }
        return *this;
    }

    ud_options *get() noexcept { return options_.get(); }
    const ud_options *get() const noexcept { return options_.get(); }

private:
    // A larger number, such as a 64-bit seed, is passed as its spelling.
    template <class T> static bool fits(T value) { return value <= 0 || int64_t(value) > 0; }

    detail::Owned<ud_options> options_;
};

// The events of one action, as a range of ud_event.
class Events : public Range<ud_event> {
public:
    explicit Events(ud_events *events)
        : Range(ud_events_count(events), ud_events_get, events), events_(events) {}
    ud_field detail(size_t index, Text path) const {
        return ud::detail::get<ud_field>(ud_events_detail, get(), index, path);
    }
    const ud_events *get() const noexcept { return events_.get(); }

private:
    ud::detail::Owned<ud_events> events_;
};

// The result of a request, or the answer to a question.
class Value {
public:
    explicit Value(ud_value *value) noexcept : value_(value) {}
    ud_field field(Text path = "") const { return detail::get<ud_field>(ud_value_field, get(), path); }
    const ud_value *get() const noexcept { return value_.get(); }

private:
    detail::Owned<ud_value> value_;
};

// The files of an export, as a range of ud_file.
class Files : public Range<ud_file> {
public:
    explicit Files(ud_files *files) : Range(ud_files_count(files), ud_files_get, files), files_(files) {}

private:
    detail::Owned<ud_files> files_;
};

using Content = ud_content;

// A feature, with where to find its cells.
struct Feature : ud_feature {
    size_t index;
};

// A village, with where to find its farmland.
struct Village : ud_village {
    size_t index;
};

// A site or any other document. It moves, and clone() copies it.
class Document {
public:
    explicit Document(ud_document *document) noexcept : document_(document) {}
    explicit Document(const Value &value)
        : Document(detail::get<ud_document *>(ud_value_document, value.get())) {}
    ud_document *get() noexcept { return document_.get(); }
    const ud_document *get() const noexcept { return document_.get(); }

    Document clone() const { return Document(read<ud_document *>(ud_document_clone)); }
    ud_document_kind kind() const noexcept { return ud_document_kind_of(get()); }
    std::string to_json() const { return detail::get_string(ud_to_json, get()); }
    ud_field field(Text path) const { return read<ud_field>(ud_document_field, path); }
    Value ask(Text name, const Options &options = {}) const {
        return Value(read<ud_value *>(ud_ask, name, options.get()));
    }

    // A library built from the core alone lacks these two.
    std::string render(Text format, const Options &options = {}) const {
        const Files files(read<ud_files *>(ud_render, format, options.get()));
        return {files[0].bytes, files[0].size};
    }
    Files export_files(Text format, const Options &options = {}) const {
        return Files(read<ud_files *>(ud_export, format, options.get()));
    }

    Events apply(Text name, const Options &options = {}) { return act(ud_apply, name, options.get()); }
    std::string apply_json(Text json) { return detail::get_string(ud_apply_json, get(), json); }
    Events enter(uint32_t id, const Options &options = {}) { return act(ud_enter, id, options.get()); }
    Events kill(uint32_t id, const Options &options = {}) { return act(ud_kill, id, options.get()); }
    Events clear(uint32_t id) { return act(ud_clear, id); }
    Events wait(const Options &options) { return act(ud_wait, options.get()); }
    Events restock(uint32_t days) { return act(ud_restock, days); }
    Events set_door(uint32_t id, ud_door_state state) { return act(ud_set_door, id, state); }
    Events reveal(uint32_t door) { return act(ud_reveal, door); }
    Events hurt(uint32_t member, uint32_t damage) { return act(ud_hurt, member, damage); }
    Events heal(uint32_t member, uint32_t hp = UINT32_MAX) { return act(ud_heal, member, hp); }
    Events kill_member(uint32_t member) { return act(ud_kill_member, member); }
    Events place(uint32_t member, uint32_t level, ud_cell at) {
        return act(ud_place, member, level, at.x, at.y);
    }
    Events loot(uint32_t room, uint32_t content = 0, uint32_t item = 0, uint32_t count = 0) {
        return act(ud_loot, room, content, item, count);
    }
    Events drop(uint32_t content, uint32_t room = 0) { return act(ud_drop, content, room); }
    Events set_data(Text json, uint32_t room = 0) { return act(ud_set_data, room, json); }
    Events advance(uint32_t days, const Options &options = {}) {
        return act(ud_advance, days, options.get());
    }

    ud_site info() const { return read<ud_site>(ud_site_info); }
    Range<ud_level> levels() const & { return {info().level_count, ud_site_level, get()}; }
    Range<ud_room> rooms() const & { return {info().room_count, ud_site_room, get()}; }
    Range<ud_door> doors() const & { return {info().door_count, ud_site_door, get()}; }
    Range<ud_link> links() const & { return {info().link_count, ud_site_link, get()}; }
    Range<ud_entrance> entrances() const & { return {info().entrance_count, ud_site_entrance, get()}; }
    Range<Feature> features() const & { return {info().feature_count, read_feature, get()}; }
    Range<ud_creature> creatures() const & { return {info().creature_count, ud_site_creature, get()}; }
    Range<Content> carried() const & { return {info().carried_count, ud_site_content, get(), uint32_t(0)}; }
    // A loop over the range of a temporary document would outlive it.
    void levels() const && = delete;
    void rooms() const && = delete;
    void doors() const && = delete;
    void links() const && = delete;
    void entrances() const && = delete;
    void features() const && = delete;
    void creatures() const && = delete;
    void carried() const && = delete;

    Range<Content> contents(const ud_room &room) const {
        return {room.content_count, ud_site_content, get(), room.id};
    }
    Range<ud_item> items(const Content &content) const {
        return {content.item_count, ud_site_content_item, get(), content.room, content.index};
    }
    Range<ud_cell> cells(const Content &content) const {
        return {content.cell_count, ud_site_content_cell, get(), content.room, content.index};
    }
    Range<ud_cell> cells(const Feature &feature) const {
        return {feature.cell_count, ud_site_feature_cell, get(), feature.index};
    }
    ud_room room(uint32_t id) const { return read<ud_room>(ud_site_room, size_t(id) - 1); }
    ud_door door(uint32_t id) const { return read<ud_door>(ud_site_door, size_t(id) - 1); }
    Content content(uint32_t id) const { return read<Content>(ud_site_find_content, id); }
    ud_member member(uint32_t id) const { return read<ud_member>(ud_site_member, id); }
    std::vector<uint32_t> members(uint32_t level = 0) const {
        return detail::get_all<uint32_t>(ud_site_members, get(), level);
    }
    std::string data(uint32_t room = 0) const { return read<const char *>(ud_site_data, room); }
    ud_grid grid(uint32_t level) const { return read<ud_grid>(ud_site_grid, level); }
    std::vector<ud_cell> visible(uint32_t level, ud_cell eye, uint32_t radius = UINT32_MAX) const {
        return detail::get_all<ud_cell>(ud_site_visible, get(), level, eye.x, eye.y, radius);
    }
    std::vector<ud_cell> path(uint32_t level, ud_cell start, ud_cell goal, ud_path_rules rules = {}) const {
        rules.struct_size = sizeof rules;
        return detail::get_all<ud_cell>(ud_site_path, get(), level, start, goal, &rules);
    }
    ud_landing stairs(uint32_t level, ud_cell at) const {
        return read<ud_landing>(ud_site_stairs, level, at.x, at.y);
    }
    ud_creature creature(Text id) const { return read<ud_creature>(ud_site_find_creature, id); }
    bool walkable(uint32_t level, int32_t x, int32_t y) const {
        return read<bool>(ud_site_walkable, level, x, y);
    }
    uint32_t room_at(uint32_t level, int32_t x, int32_t y) const {
        return read<uint32_t>(ud_site_room_at, level, x, y);
    }

    // These read a region, as those above read a site.
    ud_countryside countryside() const { return read<ud_countryside>(ud_region_info); }
    Range<ud_faction> factions() const & { return {countryside().faction_count, ud_region_faction, get()}; }
    Range<ud_relation> relations() const & { return {countryside().relation_count, ud_region_relation, get()}; }
    Range<Village> villages() const & { return {countryside().village_count, read_village, get()}; }
    Range<ud_group> groups() const & { return {countryside().group_count, ud_region_group, get()}; }
    Range<ud_placed_site> sites() const & { return {countryside().site_count, ud_region_site, get()}; }
    void factions() const && = delete;
    void relations() const && = delete;
    void villages() const && = delete;
    void groups() const && = delete;
    void sites() const && = delete;

    Range<ud_hex> farmland(const Village &village) const {
        return {village.farmland_count, ud_region_farmland, get(), village.index};
    }
    ud_terrain terrain(ud_hex hex) const { return read<ud_terrain>(ud_region_terrain, hex.column, hex.row); }
    Document copy_site(size_t index) const { return Document(read<ud_document *>(ud_region_copy_site, index)); }

private:
    template <class T, class F, class... Args> T read(F function, Args... args) const {
        return detail::get<T>(function, get(), args...);
    }
    template <class F, class... Args> Events act(F function, Args... args) {
        return Events(detail::get<ud_events *>(function, get(), args...));
    }
    static ud_status read_feature(const ud_document *site, size_t index, Feature *out, ud_error *error) {
        out->struct_size = sizeof(ud_feature);
        const ud_status status = ud_site_feature(site, index, out, error);
        out->index = index;
        return status;
    }
    static ud_status read_village(const ud_document *land, size_t index, Village *out, ud_error *error) {
        out->struct_size = sizeof(ud_village);
        const ud_status status = ud_region_village(land, index, out, error);
        out->index = index;
        return status;
    }

    detail::Owned<ud_document> document_;
};

// Text or a whole number. With neither, one is drawn at random.
class Seed {
public:
    Seed() = default;
    Seed(const char *text) : text_(text ? text : ""), given_(text != nullptr) {}
    Seed(const std::string &text) : Seed(static_cast<const char *>(Text(text))) {}
    template <class T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
    Seed(T number) : Seed(std::to_string(number)) {}
    const char *get() const noexcept { return given_ ? text_.c_str() : nullptr; }

private:
    std::string text_;
    bool given_ = false;
};

inline Document generate(Text name, const Options &options = {}) {
    return Document(detail::get<ud_document *>(ud_generate, name, options.get()));
}
inline Document mine(const Seed &seed = {}, const Options &options = {}) {
    return Document(detail::get<ud_document *>(ud_mine, seed.get(), options.get()));
}
inline Document cavern(const Seed &seed = {}, const Options &options = {}) {
    return Document(detail::get<ud_document *>(ud_cavern, seed.get(), options.get()));
}
inline Document dungeon(const Seed &seed = {}, const Options &options = {}) {
    return Document(detail::get<ud_document *>(ud_dungeon, seed.get(), options.get()));
}
inline Document region(const Seed &seed = {}, const Options &options = {}) {
    return Document(detail::get<ud_document *>(ud_region, seed.get(), options.get()));
}
inline Document from_json(Text json) { return Document(detail::get<ud_document *>(ud_from_json, json)); }
inline int64_t roll(Text dice, const Seed &seed = {}) {
    return detail::get<int64_t>(ud_roll, dice, seed.get());
}
inline Value run(Text name, const Options &options = {}) {
    return Value(detail::get<ud_value *>(ud_run, name, options.get()));
}
inline std::string run_json(Text json) { return detail::get_string(ud_run_json, json); }

} // namespace ud

#endif
