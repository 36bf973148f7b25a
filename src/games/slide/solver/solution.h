/* A sequence of moves that solves a position. */
#ifndef GAMES_SLIDE_SOLVER_SOLUTION_H
#define GAMES_SLIDE_SOLVER_SOLUTION_H

#include "games/slide/rules/tiles.h"

/* About 600 moves solve an 8x8 board; this is beyond the worst that each stage could add. */
enum { SOLUTION_MAX = 6000 };

typedef struct {
    int length;
    bool optimal;                /* proved: there is none shorter */
    uint8_t moves[SOLUTION_MAX]; /* each a SlideDirection, and each moves one tile */
} Solution;

/* If the solution passes through this position, drops the moves before it and returns true. */
bool solution_resume(Solution *solution, const Tiles *tiles);

/* Milliseconds a move for playing a solution on screen: less for a longer one. */
int solution_move_time(const Solution *solution);

/* As in `R2D2LU`. */
void solution_write(const Solution *solution, FILE *out);

#endif
