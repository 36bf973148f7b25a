#include "base/angle.h"

#include <stdbool.h>
#include <stdlib.h>

#include "base/num.h"

enum { TERMS = 4, TERM_SCALE = 1 << 12 };

/* a z + b z^3 + c z^5 + d z^7 by Horner's rule, for z in 0 .. `one` and terms in TERM_SCALEths. */
static inline int odd_polynomial(const int terms[TERMS], int64_t z, int64_t one)
{
    int64_t sum = 0;
#pragma GCC unroll 4
    for (int i = TERMS - 1; i >= 0; i--)
        sum = terms[i] + sum * (z * z / one) / one;
    return (int)((sum * z / one + TERM_SCALE / 2) / TERM_SCALE);
}

Angle angle_toward(Angle from, Angle to, int max_turn)
{
    return (Angle)(from + iclamp(angle_between(from, to), -max_turn, max_turn));
}

int angle_sin(Angle angle)
{
    enum { PRECISION = 64 };
    static const int terms[TERMS] = {105414000, -43345132, 5330746, -290789};
    int folded = ANGLE_QUARTER - abs(angle % ANGLE_HALF - ANGLE_QUARTER);
    int sine = odd_polynomial(terms, folded * PRECISION, ANGLE_QUARTER * PRECISION);
    return angle < ANGLE_HALF ? sine : -sine;
}

int angle_cos(Angle angle)
{
    return angle_sin((Angle)(angle + ANGLE_QUARTER));
}

Angle angle_of(int x, int y)
{
    enum { ONE = 1 << 20 };
    static const int terms[TERMS] = {42689292, -13721799, 6249350, -1665887};
    int64_t across = llabs(x), down = llabs(y);
    bool steep = down > across;
    int64_t longer = steep ? down : across, shorter = steep ? across : down;
    if (longer == 0)
        return 0;
    int angle = odd_polynomial(terms, shorter * ONE / longer, ONE);
    if (steep)
        angle = ANGLE_QUARTER - angle;
    if (x < 0)
        angle = ANGLE_HALF - angle;
    return (Angle)(y < 0 ? -angle : angle);
}
