#include "query/rules.hpp"

#include <array>
#include <map>
#include <set>

#include "error/mention.hpp"
#include "formats/load.hpp"
#include "map/cell_sets.hpp"
#include "map/selector.hpp"
#include "map/triggers.hpp"
#include "text/compose.hpp"
#include "text/english.hpp"
#include "text/words.hpp"

namespace labyrinth::query {
namespace {

using namespace detail;

struct SideName {
  std::string_view compass;
  std::string_view screen;
  const char* arrow;
  bool Sides::* side;
};
constexpr std::array side_names{
    SideName{"north", "up", "^", &Sides::north}, SideName{"east", "right", ">", &Sides::east},
    SideName{"south", "down", "v", &Sides::south}, SideName{"west", "left", "<", &Sides::west}};

/// Empty unless each item names a side. A property may leave the list empty, for none.
std::optional<Sides> to_sides(std::string_view text) {
  Sides sides;
  const std::string list = lower_case(trim(text));
  if (list == "none") return sides;
  for (const std::string_view item : split(list, ",; ")) {
    if (item.empty()) continue;
    const auto name = std::ranges::find_if(
        side_names, [&](const SideName& one) { return item == one.compass || item == one.screen; });
    if (name == side_names.end()) return std::nullopt;
    sides.*name->side = true;
  }
  return sides;
}

class RuleReader {
 public:
  explicit RuleReader(const Subject& subject)
      : subject_(subject),
        arguments_(subject.arguments),
        selector_(subject.map, load_marked, arguments_.whole<std::int64_t>("max-cells")) {}

  Rules read() {
    Rules rules{.ice = all_of("ice"),
                .holes = all_of("holes"),
                .exit_to = one_ways("exit-to"),
                .enter_from = one_ways("enter-from"),
                .fences = subject_.map.fences,
                .doors = doors(),
                .locks = things("lock", "locks"),
                .lock_keys = things("lock-key", "keys"),
                .keys = arguments_.whole("keys"),
                .links = links()};
    if (arguments_.has("arrows")) add_arrows(rules.exit_to);
    for (const std::string& warning : selector_.warnings()) subject_.warn(warning);
    for (const std::string_view option : {"lock-key", "keys"}) {
      if (!arguments_.has(option) || arguments_.has("lock")) continue;
      subject_.warn(compose("{} opens nothing without {}", mention(option), mention("lock")));
    }
    return rules;
  }

 private:
  [[nodiscard]] Bitmap blank() const {
    return {subject_.map.grid.width(), subject_.map.grid.height()};
  }
  Mask mask(const Value& cells, std::string_view option) {
    return selector_.mask(cells_of(cells), option);
  }
  [[nodiscard]] std::vector<std::pair<Value, Value>> pairs(std::string_view option) const {
    std::vector<std::pair<Value, Value>> all;
    for (const Value& pair : arguments_.values(option)) {
      all.emplace_back(pair.as<List>().item(0), pair.as<List>().item(1));
    }
    return all;
  }

  Mask all_of(std::string_view option) {
    if (!arguments_.has(option)) return {};
    Bitmap all = blank();
    for (const Value& cells : arguments_.values(option)) {
      add_cells(all, selector_.select(cells_of(cells), option).cells);
    }
    return Access::make_mask(std::move(all));
  }

  /// The cells of "property:NAME", by the property's text.
  std::map<std::string, Bitmap> by_own_text(const Value& cells, std::string_view option) {
    std::map<std::string, Bitmap> found;
    selector_.each_own(cells_of(cells), option, [&](Rect rect, const Property::Value& value) {
      const auto* text = std::get_if<std::string>(&value);
      if (text == nullptr) {
        throw Error(compose("'own' needs text, but the value at {} is none", to_text(rect.first)));
      }
      if (!found.contains(*text)) found.emplace(*text, blank());
      add_cells(found.at(*text), rect);
    });
    return found;
  }

  std::vector<OneWay> one_ways(std::string_view option) {
    constexpr std::string_view choices =
        "a list of north, east, south and west (or up, right, down and left), or none";
    std::vector<OneWay> all;
    for (const auto& [cells, given] : pairs(option)) {
      if (!is_own(given)) {
        const auto& text = given.as<std::string>();
        const std::optional<Sides> sides = to_sides(text);
        if (!sides || trim(text).empty()) {
          throw usage_error(compose("the sides for {} must be {}, or own; not {}", mention(option),
                                    choices, in_quotes(text)));
        }
        all.push_back({mask(cells, option), *sides});
        continue;
      }
      for (auto& [text, members] : by_own_text(cells, option)) {
        const std::optional<Sides> sides = to_sides(text);
        if (!sides) {
          throw Error(compose("{} finds {} in {}, but needs {}", mention(option), in_quotes(text),
                              in_quotes(to_text(cells)), choices));
        }
        all.push_back({Access::make_mask(std::move(members)), *sides});
      }
    }
    return all;
  }

  void add_arrows(std::vector<OneWay>& exits) {
    const Map& map = subject_.map;
    const std::size_t before = exits.size();
    if (map.contents && map.contents->notation == Notation::characters) {
      // Its warnings are dropped, since a map need not have all four.
      Selector quiet(map, load_marked);
      for (const SideName& name : side_names) {
        OneWay arrows{quiet.mask(name.arrow, "arrows")};
        arrows.sides.*name.side = true;
        if (arrows.cells.count() > 0) exits.push_back(std::move(arrows));
      }
    }
    if (exits.size() > before) return;
    subject_.warn(compose("{} matches no cell: this is not a text grid that holds ^, >, v or <",
                          mention("arrows")));
  }

  std::vector<Door> doors() {
    std::vector<Door> all;
    for (const auto& [cells, keys] : pairs("door")) {
      const auto* text = keys.get<std::string>();
      if (const auto names = text != nullptr ? via_names(*text) : std::nullopt) {
        add_wired_doors(cells, Triggers(subject_.map, *names), all);
      } else {
        all.push_back({mask(cells, "door"), mask(keys, "door")});
      }
    }
    return all;
  }

  /// Each object is a door of its own, whose keys are its triggers.
  void add_wired_doors(const Value& cells, const Triggers& triggers, std::vector<Door>& all) {
    if (!triggers.unused().empty()) {
      subject_.warn(compose("{} finds no marker that refers to another by {}", mention("door"),
                            list_names(triggers.unused())));
    }
    std::vector<std::string> unwired;
    for (const std::vector<Cell>& group : selector_.groups(cells_of(cells), "door")) {
      if (all.size() >= max_keys) {
        throw Error(Error::Code::past_limit,
                    compose("{} gives more doors than the limit of {}", mention("door"), max_keys));
      }
      Bitmap door = blank();
      for (const Cell cell : group) door.set(cell.x, cell.y);
      Bitmap keys = blank();
      const std::vector<const Marker*> found = triggers.of({group.front(), group.back()});
      for (const Marker* trigger : found) add_cells(keys, trigger->area);
      if (found.empty()) unwired.push_back(to_text(group.front()));
      all.push_back({Access::make_mask(std::move(door)), Access::make_mask(std::move(keys))});
    }
    if (unwired.empty()) return;
    subject_.warn(compose("{} leaves shut the doors that no marker leads to, at {}",
                          mention("door"), list_names(unwired)));
  }

  /// One mask for each object, and for each other cell. What is named twice counts once.
  std::vector<Mask> things(std::string_view option, std::string_view plural) {
    std::vector<std::vector<Cell>> groups;
    for (const Value& cells : arguments_.values(option)) {
      const std::set<std::vector<Cell>> earlier(groups.begin(), groups.end());
      for (std::vector<Cell>& group : selector_.groups(cells_of(cells), option)) {
        if (!earlier.contains(group)) groups.push_back(std::move(group));
      }
    }
    if (groups.size() > max_keys) {
      throw Error(Error::Code::past_limit,
                  compose("{} gives {} {}, past the limit of {}", mention(option), groups.size(),
                          plural, max_keys));
    }
    std::vector<Mask> masks;
    for (const std::vector<Cell>& group : groups) {
      Bitmap members = blank();
      for (const Cell cell : group) members.set(cell.x, cell.y);
      masks.push_back(Access::make_mask(std::move(members)));
    }
    return masks;
  }

  std::vector<Link> links() {
    std::vector<Link> all;
    for (const auto& [from, to] : pairs("link")) {
      if (!is_own(to)) {
        all.push_back({mask(from, "link"), mask(to, "link")});
        continue;
      }
      for (auto& [text, members] : by_own_text(from, "link")) {
        all.push_back({Access::make_mask(std::move(members)), places_in(text)});
      }
    }
    return all;
  }

  /// From a property's text: places between semicolons.
  Mask places_in(std::string_view text) {
    Bitmap all = blank();
    for (const std::string_view item : split(text, ";")) {
      if (item.starts_with("level:")) {
        subject_.warn(compose("{} leaves out a link to {}, which is another level", mention("link"),
                              in_quotes(item.substr(item.find(':') + 1))));
      } else if (!trim(item).empty()) {
        add_cells(all, selector_.select(compose("at:{}", trim(item)), "link").cells);
      }
    }
    return Access::make_mask(std::move(all));
  }

  const Subject& subject_;
  const Arguments& arguments_;
  Selector selector_;
};

}  // namespace

bool is_own(const Value& value) {
  const auto* text = value.get<std::string>();
  return text != nullptr && *text == "own";
}

Rules rules_of(const Subject& subject) { return RuleReader(subject).read(); }

}  // namespace labyrinth::query
