#pragma once

#include "map/legend.hpp"
