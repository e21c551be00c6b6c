#include "map/triggers.hpp"

#include "editor_files.hpp"

namespace labyrinth::test {
namespace {

TEST(Triggers, AreWhereChainsOfReferencesStart) {
  const auto marker = [](const char* name, int x, const char* property, const std::string& places) {
    return Marker{name, {}, {{x, 0}, {x, 0}}, {{property, places}}};
  };
  const Map map{
      .grid = Grid::from_rows({"........", "........"}),
      .markers = {marker("button", 0, "targets", "1,0;level:B"),
                  marker("relay", 1, "targets", "7,0:7,1;2,0"), marker("loop", 2, "targets", "1,0"),
                  marker("boss", 3, "onKill", "7,0:7,1;6,0"), marker("guard", 4, "patrol", "6,0")}};
  const detail::Triggers triggers(map, "targets, onkill,onEnter");
  const auto names = [&](Rect area) {
    std::string text;
    for (const Marker* trigger : triggers.of(area)) text += trigger->name + " ";
    return text;
  };
  EXPECT_EQ(names({{7, 0}, {7, 1}}), "boss button ");
  EXPECT_EQ(names({{6, 0}, {6, 0}}), "boss ");
  EXPECT_EQ(names({{7, 0}, {7, 0}}), "");
  EXPECT_EQ(triggers.unused(), std::vector<std::string>{"onEnter"});
}

}  // namespace
}  // namespace labyrinth::test
