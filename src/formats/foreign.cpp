// Files of kinds that are not read, named so that the user knows what to do instead.

#include <array>

#include "error/mention.hpp"
#include "formats/readers.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail {
namespace {

using namespace std::string_view_literals;

struct Kind {
  std::string_view prefix;
  /// Must also occur somewhere in the head.
  std::string_view part;
  std::string_view name;
  std::string_view advice;
  /// An option that ends the advice.
  std::string_view option{};
};

constexpr std::string_view to_png = "convert it to PNG";
constexpr std::string_view unpack = "unpack it first";

constexpr std::array kinds = {
    Kind{"GIF87a", "", "a GIF image", to_png},
    Kind{"GIF89a", "", "a GIF image", to_png},
    Kind{"II*\0"sv, "", "a TIFF image", to_png},
    Kind{"MM\0*"sv, "", "a TIFF image", to_png},
    Kind{"RIFF", "WEBP", "a WebP image", to_png},
    Kind{"\0\0\0"sv, "ftyp", "a HEIF or AVIF image, or a video", to_png},
    Kind{"8BPS", "", "a Photoshop image", to_png},
    Kind{"P7\n", "WIDTH", "a PAM image", to_png},
    Kind{"%PDF-", "", "a PDF document", to_png},
    Kind{"<", "<svg", "an SVG drawing", to_png},
    Kind{"<", "<html", "a web page", "download the raw file instead"},
    Kind{"PK\x03\x04", "", "a ZIP archive or a spreadsheet", "unpack it, or save the sheet as CSV"},
    Kind{"\xD0\xCF\x11\xE0", "", "an Excel workbook", "save the sheet as CSV"},
    Kind{"\x1F\x8B", "", "a gzip archive", unpack},
    Kind{"\x28\xB5\x2F\xFD", "", "a Zstandard archive", unpack},
    Kind{"version https://git-lfs", "", "a Git LFS pointer", "fetch the map with `git lfs pull`"},
    Kind{"version 1", ".map", "a Moving AI scenario file",
         "name its map, and give this file to route as ", "scenarios"},
};

}  // namespace

void refuse_foreign(const Source& source, std::string_view head) {
  for (const Kind& kind : kinds) {
    if (!head.starts_with(kind.prefix) || !has(head, kind.part)) continue;
    throw source.error(compose("this is {}, which is not read as a map; {}{}", kind.name,
                               kind.advice, kind.option.empty() ? "" : mention(kind.option)));
  }
}

}  // namespace labyrinth::detail
