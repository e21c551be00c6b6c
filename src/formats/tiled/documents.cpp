#include "formats/tiled/documents.hpp"

#include <algorithm>
#include <cmath>

#include "error/mention.hpp"
#include "runtime/monitor.hpp"
#include "text/compose.hpp"
#include "text/words.hpp"

namespace labyrinth::detail::tiled {
namespace {

constexpr std::size_t max_files = 4096;

void parse_xml(const Source& source, std::string_view text, pugi::xml_document& document) {
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (result) return;
  const std::string_view before = text.substr(0, static_cast<std::size_t>(result.offset));
  throw source.error(compose("this is not valid XML: {}", lower_case(result.description())),
                     std::ranges::count(before, '\n') + 1,
                     static_cast<std::int64_t>(before.size() - before.rfind('\n')));
}

void expect_root(pugi::xml_node root, std::string_view name) {
  if (root.name() == name) return;
  if (name == "map" && has(" tileset template world ", compose(" {} ", root.name()))) {
    throw Error(compose("this is a Tiled {}, not a map; open a map that uses it", root.name()));
  }
  throw Error(compose("expected a Tiled {}, not {}", name, in_quotes(root.name())));
}

Error malformed(pugi::xml_node node, const char* name, std::string_view kind) {
  return Error(compose("the {}'s {} must be {}, not {}", node.name(), name, kind,
                       in_quotes(node.attribute(name).value())));
}

}  // namespace

Element Documents::parse(Source& source, const char* root_name) {
  std::string_view text = source.rest();
  bytes_ += text.size();
  if (bytes_ > max_document_bytes) {
    throw limit_error(compose("the map's files together are past the limit of {}",
                              describe_bytes(max_document_bytes)));
  }
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  pugi::xml_document& document = *documents_.emplace_back(std::make_unique<pugi::xml_document>());
  if (text.find('{') < text.find('<')) {
    parse_json(source, text, root_name, document);
  } else {
    parse_xml(source, text, document);
  }
  expect_root(document.document_element(), root_name);
  return {document.document_element(), source.path()};
}

Element Documents::open(const Element& referrer, std::string_view name, const char* root_name) {
  const std::filesystem::path path = neighbour(referrer.file, name);
  try {
    auto known = opened_.find(path.lexically_normal());
    if (known == opened_.end()) {
      if (files_.size() == max_files) {
        throw limit_error(compose("past the limit of {} tilesets and templates", max_files));
      }
      Source source(path, Source::Accept::regular_file);
      source.decode_text();
      known = opened_.emplace(path.lexically_normal(), parse(source, root_name)).first;
      files_.push_back(path);
    }
    expect_root(known->second.node, root_name);
    return known->second;
  } catch (const Error& error) {
    const std::int64_t line = error.location().line;
    throw Error(error.code(),
                compose("in the {} {}{}: {}", root_name, in_quotes(name),
                        line > 0 ? compose(", line {}", line) : "", Wording::marked_cause(error)));
  }
}

double number_of(pugi::xml_node node, const char* name, double absent) {
  const pugi::xml_attribute attribute = node.attribute(name);
  if (!attribute) return absent;
  const std::optional<double> value = to_number(trim(attribute.value()));
  if (!value || std::abs(*value) > 1e15) throw malformed(node, name, "a number");
  return *value;
}

std::int64_t integer_of(pugi::xml_node node, const char* name, std::int64_t absent) {
  const double value = number_of(node, name, static_cast<double>(absent));
  if (value != std::floor(value) || std::abs(value) >= 0x1p32) {
    throw malformed(node, name, "a whole number of at most 32 bits");
  }
  return static_cast<std::int64_t>(value);
}

}  // namespace labyrinth::detail::tiled
