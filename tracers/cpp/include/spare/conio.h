// Programs from Windows use this to clear the screen, and to wait for a key before they end.
#pragma once

inline void clrscr() {}
inline int getch() { return '\n'; }
inline int _getch() { return '\n'; }
