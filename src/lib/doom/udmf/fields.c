#include "lib/doom/udmf/fields.h"

#include <string.h>

#define ANY G_MININT, G_MAXINT
#define SHORT -32768, 32767
#define ARG(n, first)                                                                              \
    {                                                                                              \
        "arg" #n, ORT_UDMF_WHOLE, (first) + (n) * sizeof(int), ANY                                 \
    }
#define ARGS(first) ARG(0, first), ARG(1, first), ARG(2, first), ARG(3, first), ARG(4, first)

const OrtUdmfField ort_udmf_vertex_fields[] = {
    {"x", ORT_UDMF_REAL, offsetof(OrtSpot, x), .required = TRUE},
    {"y", ORT_UDMF_REAL, offsetof(OrtSpot, y), .required = TRUE},
    {NULL},
};

const OrtUdmfField ort_udmf_side_fields[] = {
    {"sector", ORT_UDMF_WHOLE, offsetof(OrtMapSide, sector), ANY, .required = TRUE},
    {"offsetx", ORT_UDMF_WHOLE, offsetof(OrtMapSide, offsets[0]), SHORT},
    {"offsety", ORT_UDMF_WHOLE, offsetof(OrtMapSide, offsets[1]), SHORT},
    {"texturetop", ORT_UDMF_NAME, offsetof(OrtMapSide, textures[ORT_WALL_UPPER])},
    {"texturemiddle", ORT_UDMF_NAME, offsetof(OrtMapSide, textures[ORT_WALL_MIDDLE])},
    {"texturebottom", ORT_UDMF_NAME, offsetof(OrtMapSide, textures[ORT_WALL_LOWER])},
    {NULL},
};

const OrtUdmfField ort_udmf_sector_fields[] = {
    {"heightfloor", ORT_UDMF_WHOLE, offsetof(OrtSector, floor), SHORT},
    {"heightceiling", ORT_UDMF_WHOLE, offsetof(OrtSector, ceiling), SHORT},
    {"texturefloor", ORT_UDMF_NAME, offsetof(OrtSector, floor_texture)},
    {"textureceiling", ORT_UDMF_NAME, offsetof(OrtSector, ceiling_texture)},
    {"lightlevel", ORT_UDMF_WHOLE, offsetof(OrtSector, light), SHORT, .fallback = 160},
    {"special", ORT_UDMF_WHOLE, offsetof(OrtSector, special), ANY},
    {"id", ORT_UDMF_WHOLE, offsetof(OrtSector, tag), ANY},
    /* Only the clipboard has this one. */
    {"user_orthant_walls", ORT_UDMF_NAME, offsetof(OrtSector, wall_texture)},
    {NULL},
};

#define LINE_FIELDS                                                                                \
    {"v1", ORT_UDMF_WHOLE, offsetof(OrtUdmfLine, line.ends[0]), ANY, .required = TRUE},            \
        {"v2", ORT_UDMF_WHOLE, offsetof(OrtUdmfLine, line.ends[1]), ANY, .required = TRUE},        \
        {"sidefront", ORT_UDMF_WHOLE, offsetof(OrtUdmfLine, sides[0]), ANY, .fallback = -1},       \
        {"sideback", ORT_UDMF_WHOLE, offsetof(OrtUdmfLine, sides[1]), ANY, .fallback = -1},        \
    {                                                                                              \
        "special", ORT_UDMF_WHOLE, offsetof(OrtUdmfLine, line.special), ANY                        \
    }

const OrtUdmfField *ort_udmf_line_fields(const OrtMap *map)
{
    /* DOOM's one tag is written twice. Where the two differ, the second is what the line works. */
    static const OrtUdmfField doom[] = {
        LINE_FIELDS,
        {"id", ORT_UDMF_WHOLE, offsetof(OrtUdmfLine, line.tag), 0, G_MAXINT, .is_overruled = TRUE},
        {"arg0", ORT_UDMF_WHOLE, offsetof(OrtUdmfLine, line.tag), ANY},
        {NULL}};
    static const OrtUdmfField hexen[] = {
        LINE_FIELDS,
        {"id", ORT_UDMF_WHOLE, offsetof(OrtUdmfLine, line.tag), 0, G_MAXINT},
        ARGS(offsetof(OrtUdmfLine, line.args)),
        {NULL}};

    return map->hexen ? hexen : doom;
}

#define THING_FIELDS                                                                               \
    {"x", ORT_UDMF_REAL, offsetof(OrtThing, at.x), .required = TRUE},                              \
        {"y", ORT_UDMF_REAL, offsetof(OrtThing, at.y), .required = TRUE},                          \
        {"height", ORT_UDMF_REAL, offsetof(OrtThing, z)},                                          \
        {"angle", ORT_UDMF_WHOLE, offsetof(OrtThing, angle), SHORT},                               \
        {"type", ORT_UDMF_WHOLE, offsetof(OrtThing, type), ANY, .required = TRUE},                 \
    {                                                                                              \
        "id", ORT_UDMF_WHOLE, offsetof(OrtThing, tag), ANY                                         \
    }

const OrtUdmfField *ort_udmf_thing_fields(const OrtMap *map)
{
    static const OrtUdmfField doom[] = {THING_FIELDS, {NULL}};
    static const OrtUdmfField hexen[] = {
        THING_FIELDS,
        {"special", ORT_UDMF_WHOLE, offsetof(OrtThing, special), ANY},
        ARGS(offsetof(OrtThing, args)),
        {NULL}};

    return map->hexen ? hexen : doom;
}

gsize ort_udmf_field_size(const OrtUdmfField *field)
{
    return (gsize[]){
        [ORT_UDMF_WHOLE] = sizeof(int),
        [ORT_UDMF_REAL] = sizeof(double),
        [ORT_UDMF_NAME] = sizeof(OrtLumpName),
    }[field->type];
}

static OrtUdmfFit parse_name(OrtUdmfWord word, OrtLumpName *name)
{
    if (*word.start != '"')
        return ORT_UDMF_WRONG;
    g_autofree char *quoted = g_strndup(word.start + 1, word.length - 2);
    GString *unquoted = g_string_new(NULL);
    for (const char *at = quoted; *at; at++)
        g_string_append_c(unquoted, *at == '\\' ? *++at : *at);
    g_autofree char *text = g_string_free(unquoted, FALSE);

    if (ort_texture_name_parse(text, name, NULL))
        return ORT_UDMF_EXACT;
    *name = ort_lump_name(text);
    return ORT_UDMF_ROUGH;
}

OrtUdmfFit ort_udmf_field_parse(const OrtUdmfField *field, OrtUdmfWord word, OrtUdmfValue *value)
{
    char *end;

    memset(value, 0, sizeof *value);
    if (field->type == ORT_UDMF_NAME)
        return parse_name(word, &value->name);
    /* A whole number may be hexadecimal or octal. */
    double number = (double)g_ascii_strtoll(word.start, &end, 0);
    if (end != word.start + word.length)
        number = g_ascii_strtod(word.start, &end);
    if (end != word.start + word.length || !isfinite(number))
        return ORT_UDMF_WRONG;
    if (field->type == ORT_UDMF_REAL) {
        value->real = number + 0.0;
        return ORT_UDMF_EXACT;
    }
    value->whole = (int)CLAMP(round(number), field->least, field->most);
    return value->whole == number ? ORT_UDMF_EXACT : ORT_UDMF_ROUGH;
}
