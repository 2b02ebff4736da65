// What the probes in a program call. These files include no standard header, because its names
// could clash with the program's: many have a global `count` or `size`.
#pragma once

#include "calls.hpp"
#include "guards.hpp"
#include "probes.hpp"
