#pragma once

// Every question. Files and pictures are in map.hpp and picture.hpp.

#include "labyrinth/audit.hpp"
#include "labyrinth/barrier.hpp"
#include "labyrinth/clearance.hpp"
#include "labyrinth/costs.hpp"
#include "labyrinth/distance.hpp"
#include "labyrinth/error.hpp"
#include "labyrinth/matrix.hpp"
#include "labyrinth/regions.hpp"
#include "labyrinth/route.hpp"
#include "labyrinth/version.hpp"
#include "labyrinth/walls.hpp"
