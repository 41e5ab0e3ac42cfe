// Tells host.c what a C solver defines. The compiler finds the types of the parameters that NativeMembers.java names.
#define main crosscheck_solvers_main
#include "crosscheck-solver.h"

typedef struct { const char *name; int cellSize, stride, isNumber; } CrosscheckParameter;
void crosscheck_add(const char *, const char *, const char *, void *, int, int, const CrosscheckParameter *);

#define CROSSCHECK_IS(x, type) __builtin_types_compatible_p(__typeof__(x), type)
#define CROSSCHECK_STRIDE(x, cell) \
    (CROSSCHECK_IS(x, cell (*)[9]) ? 9 : CROSSCHECK_IS(x, cell (*)[10]) ? 10 : CROSSCHECK_IS(x, cell (*)[16]) ? 16 : CROSSCHECK_IS(x, cell **) ? -1 : 0)
#define CROSSCHECK_HOLDS(x, cell) (CROSSCHECK_STRIDE(x, cell) || CROSSCHECK_IS(x, cell *))
#define CROSSCHECK_PARAMETER(x) { \
    #x, CROSSCHECK_HOLDS(x, int) ? sizeof(int) : CROSSCHECK_HOLDS(x, char), CROSSCHECK_STRIDE(x, int) + CROSSCHECK_STRIDE(x, char), \
    CROSSCHECK_IS(x, int) || CROSSCHECK_IS(x, unsigned) || CROSSCHECK_IS(x, long) || CROSSCHECK_IS(x, unsigned long) || CROSSCHECK_IS(x, _Bool)}
#define CROSSCHECK_RESULT(call) \
    (CROSSCHECK_IS(call, _Bool) ? 1 : CROSSCHECK_IS(call, int) || CROSSCHECK_IS(call, unsigned) ? sizeof(int) : CROSSCHECK_IS(call, long) || CROSSCHECK_IS(call, long long) ? sizeof(long) : 0)
#define CROSSCHECK_VARIABLE(x) crosscheck_add("VARIABLE", #x, "\"uses\": [], \"changes\": []", x, 0, 1, \
    (CrosscheckParameter[]) {{"the board", sizeof x[0][0], sizeof x[0] / sizeof x[0][0], 0}});

#include "crosscheck-members.h"
