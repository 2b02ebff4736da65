// Found only where the library has no such header of its own, as on macOS.
#include "../../everything.hpp"
