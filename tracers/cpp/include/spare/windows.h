// Most programs include this only for `Sleep` and `system`.
#pragma once

#include <stdlib.h>

inline void Sleep(unsigned long) {}
