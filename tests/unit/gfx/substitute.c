#include "check.h"

#include "gfx/glyphs.h"
#include "gfx/label.h"

/* A letter, and those whose canonical decomposition starts with it, by Python's unicodedata. */
static const char *const accented[] = {
    "AÀÁÂÃÄÅĀĂĄǍǞǠǺȀȂȦḀẠẢẤẦẨẪẬẮẰẲẴẶ",
    "BḂḄḆ",
    "CÇĆĈĊČḈ",
    "DĎḊḌḎḐḒ",
    "EÈÉÊËĒĔĖĘĚȄȆȨḔḖḘḚḜẸẺẼẾỀỂỄỆ",
    "FḞ",
    "GĜĞĠĢǦǴḠ",
    "HĤȞḢḤḦḨḪ",
    "IÌÍÎÏĨĪĬĮİǏȈȊḬḮỈỊ",
    "JĴ",
    "KĶǨḰḲḴ",
    "LĹĻĽḶḸḺḼ",
    "MḾṀṂ",
    "NÑŃŅŇǸṄṆṈṊ",
    "OÒÓÔÕÖŌŎŐƠǑǪǬȌȎȪȬȮȰṌṎṐṒỌỎỐỒỔỖỘỚỜỞỠỢ",
    "PṔṖ",
    "RŔŖŘȐȒṘṚṜṞ",
    "SŚŜŞŠȘṠṢṤṦṨ",
    "TŢŤȚṪṬṮṰ",
    "UÙÚÛÜŨŪŬŮŰŲƯǓǕǗǙǛȔȖṲṴṶṸṺỤỦỨỪỬỮỰ",
    "VṼṾ",
    "WŴẀẂẄẆẈ",
    "XẊẌ",
    "YÝŶŸȲẎỲỴỶỸ",
    "ZŹŻŽẐẒẔ",
    "aàáâãäåāăąǎǟǡǻȁȃȧḁạảấầẩẫậắằẳẵặ",
    "bḃḅḇ",
    "cçćĉċčḉ",
    "dďḋḍḏḑḓ",
    "eèéêëēĕėęěȅȇȩḕḗḙḛḝẹẻẽếềểễệ",
    "fḟ",
    "gĝğġģǧǵḡ",
    "hĥȟḣḥḧḩḫẖ",
    "iìíîïĩīĭįǐȉȋḭḯỉị",
    "jĵǰ",
    "kķǩḱḳḵ",
    "lĺļľḷḹḻḽ",
    "mḿṁṃ",
    "nñńņňǹṅṇṉṋ",
    "oòóôõöōŏőơǒǫǭȍȏȫȭȯȱṍṏṑṓọỏốồổỗộớờởỡợ",
    "pṕṗ",
    "rŕŗřȑȓṙṛṝṟ",
    "sśŝşšșṡṣṥṧṩ",
    "tţťțṫṭṯṱẗ",
    "uùúûüũūŭůűųưǔǖǘǚǜȕȗṳṵṷṹṻụủứừửữự",
    "vṽṿ",
    "wŵẁẃẅẇẉẘ",
    "xẋẍ",
    "yýÿŷȳẏẙỳỵỷỹ",
    "zźżžẑẓẕ",
};

static void check_shown(const char *text, const char *expected)
{
    static const TermCaps terminals[] = {
        {.set = GLYPHS_ASCII}, {.set = GLYPHS_BRAILLE, .unicode = true, .ambiguous_wide = true}};
    Canvas canvas;
    canvas_init(&canvas, 80, 1);
    CHECK_INT(label_draw(&canvas, 0, 0, STYLE_VALUE, text), strlen(expected));
    for (int i = 0; i < COUNT(terminals); i++)
        for (int x = 0; expected[x]; x++)
            CHECK_INT(glyph_encode(&terminals[i], &canvas, x, 0).code, expected[x]);
    canvas_free(&canvas);
}

TEST(substitute_for_an_accented_letter_is_the_plain_one)
{
    for (int i = 0; i < COUNT(accented); i++) {
        char plain[80] = "";
        memset(plain, accented[i][0], (size_t)text_width(accented[i]));
        check_shown(accented[i], plain);
    }
}

TEST(substitute_for_a_letter_with_no_decomposition_is_a_like_one_if_it_is_latin)
{
    check_shown("Søren Łukasz Đorđe Işık Þór Æsa Weiß 3×3",
                "Soren Lukasz Dorde Isik Tor Asa Weis 3x3");
    check_shown("Юля ¿ ȴ ἀ", "??? ? ? ?");
}
