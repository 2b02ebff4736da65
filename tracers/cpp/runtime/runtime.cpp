// The other side of the probes, linked into each program. It is one unit, to compile sooner.
// The budgets come as macros: see toolchain.ts.
#include "../include/queenstep.hpp"

#include "run.hpp"

#include "frames.hpp"
#include "heap.hpp"
#include "start.hpp"
#include "surroundings.hpp"
#include "writers.hpp"
