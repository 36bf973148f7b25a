#include "term/shorthand.h"

#include "check.h"

#define PAIR(number) "\001" #number ";"
#define START PAIR(1) "a"
#define STARTED "\033[1;38;5;87;48;5;233ma"

static const Rendition pairs[] = {
    {0}, {87, 233, true}, {220, 233, true}, {220, 234, false}, {7, 4, false}};

static void check_rewrite(const char *input, const char *expected)
{
    char out[1000];
    *shorthand_rewrite(&(Shorthand){.pairs = pairs}, span_of(input), out) = '\0';
    CHECK_TEXT(out, expected);
}

TEST(shorthand_sets_only_what_differs)
{
    check_rewrite(START PAIR(2) "b", STARTED "\033[38;5;220mb");
    check_rewrite(START PAIR(4) "b", STARTED "\033[22;37;44mb");
    check_rewrite(START PAIR(2) PAIR(1) "b" PAIR(3), STARTED "b");
}

TEST(shorthand_gives_blanks_and_erasures_no_ink)
{
    check_rewrite(START PAIR(2) " " PAIR(1) "b", STARTED " b");
    check_rewrite(START PAIR(3) "\033[9Xb", STARTED "\033[48;5;234m\033[9X\033[22;38;5;220mb");
}

TEST(shorthand_moves_relatively_only_when_sure_of_the_column)
{
    check_rewrite("\033[5;10H⣿a\033[2C─\033[5;40H", "\033[5;10H⣿a\033[2C─\033[25C");
    static const char *const unchanged[] = {
        "\033[5;10Ha\033[6;40H", "\033[5;10Habc\033[5;11H",   "\033[5;10H字\033[5;40H",
        "\033[5;10H⭐\033[5;40H", "\033[5;10H\033M\033[5;40H", "\033[5;10H\033[H\033[5;40H"};
    for (int i = 0; i < COUNT(unchanged); i++)
        check_rewrite(unchanged[i], unchanged[i]);
}
