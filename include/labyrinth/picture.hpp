#pragma once

// Answers drawn on their map. Link labyrinth::picture.

#include <filesystem>
#include <memory>
#include <string>

#include "labyrinth/audit.hpp"
#include "labyrinth/barrier.hpp"
#include "labyrinth/clearance.hpp"
#include "labyrinth/distance.hpp"
#include "labyrinth/route.hpp"
#include "labyrinth/walls.hpp"

namespace labyrinth {

struct TerminalOptions {
  /// The room for the drawing. A larger map is cropped to its answer, or shrunk.
  int columns = 80;
  int rows = 40;
  bool colour = false;
};

/// A map, and whatever has been drawn on it.
class Picture {
 public:
  explicit Picture(const Grid& grid);
  Picture(Picture&& other) noexcept;
  Picture& operator=(Picture&& other) noexcept;
  Picture(const Picture&) = delete;
  Picture& operator=(const Picture&) = delete;
  ~Picture();

  Picture& title(std::string text);
  /// Either end may be empty.
  Picture& ends(const Place& from, const Place& to);
  Picture& no_build(const Place& place);
  Picture& marker(std::string name, Rect area);
  /// Shades the map by the options' costs, and shows their rules.
  Picture& terrain(const MoveOptions& options);
  /// `options` gives the mover's size.
  Picture& draw(const RouteResult& result, const MoveOptions& options = {});
  Picture& draw(const DistanceResult& result);
  Picture& draw(const ReachResult& result);
  Picture& draw(const StuckResult& result);
  Picture& draw(const ClearanceResult& result);
  Picture& draw(const BlockResult& result);
  Picture& draw(const PlacementsResult& result);
  Picture& draw(const CutResult& result);
  /// `entrance` is where the map's edge is open.
  Picture& draw(const WallsResult& result, const Place& entrance = {});

  [[nodiscard]] std::string terminal(const TerminalOptions& options = {}) const;
  [[nodiscard]] std::string svg() const;
  /// The bytes of a PNG file.
  [[nodiscard]] std::string png() const;
  /// Writes a .png or .svg file, whole or not at all.
  void save(const std::filesystem::path& path) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace labyrinth
