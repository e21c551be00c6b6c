#pragma once

// Arrays in NumPy's .npy format.

#include <span>

#include "labyrinth/distance.hpp"
#include "query/output/writer.hpp"

namespace labyrinth::query {

/// float64, of shape (height, width).
void write_npy(Writer& out, Size size, std::span<const double> numbers);
/// int8, of shape (height, width, 2).
void write_npy(Writer& out, Size size, std::span<const Step> steps);

}  // namespace labyrinth::query
