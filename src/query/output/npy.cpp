#include "query/output/npy.hpp"

#include <bit>

#include "text/compose.hpp"

namespace labyrinth::query {
namespace {

void write_array(Writer& out, std::string_view type, const std::string& shape,
                 std::span<const std::byte> data) {
  using namespace std::string_view_literals;
  constexpr std::string_view signature = "\x93NUMPY\x01\x00"sv;
  std::string header =
      detail::compose("{{'descr': '{}', 'fortran_order': False, 'shape': ({})}}", type, shape);
  // The data starts at a multiple of 64 bytes, after a length of two bytes and a line break.
  header.append(63 - (signature.size() + 2 + header.size()) % 64, ' ') += '\n';
  out << signature << std::string{static_cast<char>(header.size()), '\0'} << header
      << std::string_view(reinterpret_cast<const char*>(data.data()), data.size());
}

}  // namespace

void write_npy(Writer& out, Size size, std::span<const double> numbers) {
  write_array(out, std::endian::native == std::endian::little ? "<f8" : ">f8",
              detail::compose("{}, {}", size.height, size.width), std::as_bytes(numbers));
}

void write_npy(Writer& out, Size size, std::span<const Step> steps) {
  static_assert(sizeof(Step) == 2);
  write_array(out, "|i1", detail::compose("{}, {}, 2", size.height, size.width),
              std::as_bytes(steps));
}

}  // namespace labyrinth::query
