#include "formats/text/legend.hpp"

#include <algorithm>

#include "error/mention.hpp"
#include "map/legend.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

constexpr std::int64_t most_markers_of_a_listed_letter = 4096;

bool overlap(std::string_view some, std::string_view others) {
  return some.find_first_of(others) != std::string_view::npos;
}

std::string shown(const Survey& survey, char symbol) {
  return in_quotes(survey.alphabet.text({&symbol, 1}));
}

Error error_at(const Source& source, const Survey& survey, char symbol, const std::string& cause) {
  const SymbolUse& use = survey.use(symbol);
  return source.error(cause, use.first_line, use.first_column);
}

/// The symbols whose characters pass `test`.
template <class Test>
std::string symbols_where(const Alphabet& alphabet, Test test) {
  constexpr char32_t dos_full_block = 0xDB;
  std::string symbols;
  for (std::size_t byte = 0; byte < alphabet.size(); ++byte) {
    const auto symbol = static_cast<char>(byte);
    if (test(alphabet.character(symbol)) ||
        (symbol == Alphabet::full_block && test(dos_full_block))) {
      symbols += symbol;
    }
  }
  return symbols;
}

std::string listed_symbols(const std::optional<std::string>& list, const Alphabet& alphabet) {
  if (!list) return {};
  const ValueList values(*list);
  return symbols_where(alphabet, [&](char32_t character) { return values.contains(character); });
}

/// Those that a cost or a rule names.
std::string named_symbols(const LoadOptions& options, const Alphabet& alphabet) {
  const ValueLegend legend(options);
  return symbols_where(alphabet, [&](char32_t character) { return legend.is_named(character); });
}

bool may_be_terrain(const Survey& survey, char letter) {
  std::int64_t cells = survey.rows * survey.longest;
  if (survey.every_second_blank) cells = survey.rows * ((survey.first.length + 1) / 2);
  const std::int64_t count = survey.use(letter).count;
  return count > 16 || (count > 4 && count * 10 > cells);
}

Error meaningless(const Source& source, const Survey& survey, const UsualLegend& usual,
                  char symbol) {
  const std::string text = survey.alphabet.text({&symbol, 1});
  const std::string cause = usual.markers && (is_letter(symbol) || symbol == '@')
                                ? compose(" occurs {} times, so it may be terrain, not a marker",
                                          survey.use(symbol).count)
                                : " is not in the legend";
  const std::string costs =
      is_digit(symbol) ? compose(", or read digits as costs with {}", mention("weighted")) : "";
  return error_at(
      source, survey, symbol,
      compose("{}{}; name it with {} or {}{}", in_quotes(text), cause,
              mention("wall", in_quotes(text)), mention("free", in_quotes(text)), costs));
}

}  // namespace

UsualLegend usual_text_legend(const Source& source, const Survey& survey,
                              const LoadOptions& options) {
  const std::string blocks = {'#', Alphabet::full_block};
  // A spaced grid of digits has blanks too, but not as cells.
  const std::string digits_free = survey.every_second_blank ? "0 " : "0";
  const std::vector<UsualLegend> legends = {{blocks, ". ", "", true},
                                            {"1", digits_free, "", true},
                                            {"+-|", " ", "", true},
                                            {"X", ". ", "", true}};
  const std::string named = named_symbols(options, survey.alphabet);
  const auto cells_explained = [&](const UsualLegend& legend) {
    std::int64_t cells = 0;
    for (const char symbol : legend.walls + legend.free)
      cells += has(named, symbol) ? 0 : survey.use(symbol).count;
    // A rare 'X' beside other walls is a marker, so it never outvotes them.
    const bool walled = legend.walls != "X" && !survey.among(legend.walls).empty();
    return cells + (walled ? survey.use('X').count : 0);
  };
  UsualLegend usual = *std::ranges::max_element(legends, {}, cells_explained);
  const std::string own = usual.walls + usual.free;
  const std::string core = blocks + "1+-|.0 ";
  // With a side missing there is no legend to add to, so that any list replaces it. But dots are a
  // floor even with no wall in sight.
  const bool whole = (!survey.among(usual.walls).empty() && !survey.among(usual.free).empty()) ||
                     (options.free && has(survey.among(usual.free), '.'));
  usual.core = whole ? own : "";
  // Beside dots, blanks are the void round a dungeon, and to close them changes nothing else.
  if (options.wall && !survey.among(".").empty()) std::erase(usual.core, ' ');
  if (options.wall || options.free) return usual;
  for (const char symbol : survey.among(core)) {
    if (has(own, symbol) || symbol == ' ' || has(named, symbol) || survey.among(own).empty())
      continue;
    const std::string first = survey.among(own).substr(0, 1);
    throw error_at(source, survey, symbol,
                   compose("{} and {} belong to different legends; say what is what with {} and {}",
                           shown(survey, symbol), shown(survey, first.front()), mention("wall"),
                           mention("free")));
  }
  return usual;
}

Legend settle_legend(const Source& source, const Survey& survey, const UsualLegend& usual,
                     const LoadOptions& options, std::vector<std::string>& warnings) {
  const std::string walls = listed_symbols(options.wall, survey.alphabet);
  const std::string free = listed_symbols(options.free, survey.alphabet);
  const std::string named = named_symbols(options, survey.alphabet);
  const bool one_list = options.wall.has_value() != options.free.has_value();
  const bool replaced = one_list && (usual.core.empty() || overlap(walls + free, usual.core));
  Legend legend{.blank_is_named = has(walls + free + named, ' ')};
  for (const char symbol : survey.present()) {
    const bool letter = usual.markers && (is_letter(symbol) || symbol == '@');
    const bool is_usual = has(usual.walls, symbol) || has(usual.free, symbol);
    if (has(walls, symbol) && has(free, symbol)) {
      throw Error(ValueLegend::undecided(shown(survey, symbol)));
    }
    if (has(walls, symbol)) continue;
    if (has(free, symbol)) {
      const bool marker = letter && overlap(legend.free, usual.free) &&
                          survey.use(symbol).count <= most_markers_of_a_listed_letter;
      (marker || (letter && survey.use(symbol).count == 1) ? legend.markers : legend.free) +=
          symbol;
    } else if (has(named, symbol)) {
      (letter && !is_usual && !may_be_terrain(survey, symbol) ? legend.markers : legend.free) +=
          symbol;
    } else if (is_usual && !replaced) {
      if (has(usual.free, symbol)) legend.free += symbol;
    } else if (letter && !is_usual && !may_be_terrain(survey, symbol)) {
      legend.markers += symbol;
    } else if (one_list) {
      if (options.wall) legend.free += symbol;
      const bool swapped = overlap(walls, usual.free) || overlap(free, usual.walls);
      const bool separator = symbol == ' ' && survey.every_second_blank;
      if (has(options.wall ? usual.walls : usual.free, symbol) && !swapped && !separator) {
        warnings.push_back(compose("{} is {}, since {} does not name it", shown(survey, symbol),
                                   options.wall ? "free" : "a wall",
                                   mention(options.wall ? "wall" : "free")));
      }
    } else {
      throw meaningless(source, survey, usual, symbol);
    }
  }
  const auto is_wall = [&](char symbol) { return !has(legend.free + legend.markers, symbol); };
  if (one_list && options.free && !replaced && has(legend.free, '.') &&
      std::ranges::none_of(survey.present(), is_wall)) {
    warnings.push_back(
        compose("every cell is free, '.' as usual; if it is wall, add {}", mention("wall", "'.'")));
  }
  // Blanks may stand only at the ends of rows, where the survey does not count them.
  const bool blank_free = !has(walls, ' ') && (!options.free || has(free + named, ' ') ||
                                               (!replaced && has(usual.free, ' ')));
  if (survey.use(' ').count == 0 && blank_free) legend.free += ' ';
  return legend;
}

}  // namespace labyrinth::detail
