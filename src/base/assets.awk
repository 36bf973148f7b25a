# Turns text files into the C table that assets.h declares.
# Variables: kind (string), the files' ending and the table's prefix. Run it with LC_ALL=C.

# literal(line: string) -> string, the line as it must stand between C's quotes.
function literal(line,    out, i, c) {
    for (i = 1; i <= length(line); i++) {
        c = substr(line, i, 1)
        out = out (c ~ /[ -~]/ && c !~ /["\\?]/ ? c : sprintf("\\%03o", byte[c]))
    }
    return out
}

BEGIN {
    for (i = 1; i < 256; i++)
        byte[sprintf("%c", i)] = i
    printf "#include \"base/assets.h\"\nconst Asset %s_assets[] = {\n", kind
}

FNR == 1 {
    name = FILENAME
    gsub(/^.*\/|\.[a-z]*$/, "", name)
    printf "%s{\"%s\", \"\"\n", count++ ? "},\n" : "", literal(name)
}

!/^#/ { printf "\"%s\\n\"\n", literal($0) }

END { printf "%s{0}};\nconst int %s_asset_count = %d;\n", count ? "},\n" : "", kind, count }
