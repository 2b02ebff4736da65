// Borland's compiler, which some courses still use, has this header and no namespaces.
#include <iostream>

using namespace std;
