#include "lib/doom/things.h"

#include "base/error.h"

/* Heretic, Hexen and Strife share only so many of them, the first. */
#define N_SHARED 6

static const OrtThingType types[] = {
    {1, N_("Player 1 start"), ORT_THING_START, "PLAYA", .radius = 16},
    {2, N_("Player 2 start"), ORT_THING_START, "PLAYA", .radius = 16},
    {3, N_("Player 3 start"), ORT_THING_START, "PLAYA", .radius = 16},
    {4, N_("Player 4 start"), ORT_THING_START, "PLAYA", .radius = 16},
    {11, N_("Deathmatch start"), ORT_THING_START, "PLAYA", .radius = 16},
    {14, N_("Teleporter’s destination"), ORT_THING_START, "TFOGA"},
    {87, N_("Spawning spot"), ORT_THING_START, "FIREA"},
    {89, N_("Monster spawner"), ORT_THING_START, "BOSFA"},
    {3004, N_("Zombie"), ORT_THING_MONSTER, "POSSA", .radius = 20},
    {9, N_("Shotgun zombie"), ORT_THING_MONSTER, "SPOSA", .radius = 20},
    {65, N_("Chaingun zombie"), ORT_THING_MONSTER, "CPOSA", .radius = 20},
    {3001, N_("Imp"), ORT_THING_MONSTER, "TROOA", .radius = 20},
    {3002, N_("Demon"), ORT_THING_MONSTER, "SARGA", .radius = 30},
    {58, N_("Spectre"), ORT_THING_MONSTER, "SARGA", .radius = 30},
    {3006, N_("Lost soul"), ORT_THING_MONSTER, "SKULA", .radius = 16},
    {3005, N_("Cacodemon"), ORT_THING_MONSTER, "HEADA", .radius = 31},
    {69, N_("Hell knight"), ORT_THING_MONSTER, "BOS2A", .radius = 24},
    {3003, N_("Baron"), ORT_THING_MONSTER, "BOSSA", .radius = 24},
    {68, N_("Arachnotron"), ORT_THING_MONSTER, "BSPIA", .radius = 64},
    {71, N_("Pain elemental"), ORT_THING_MONSTER, "PAINA", .radius = 31},
    {66, N_("Revenant"), ORT_THING_MONSTER, "SKELA", .radius = 20},
    {67, N_("Mancubus"), ORT_THING_MONSTER, "FATTA", .radius = 48},
    {64, N_("Arch-vile"), ORT_THING_MONSTER, "VILEA", .radius = 20},
    {7, N_("Spider mastermind"), ORT_THING_MONSTER, "SPIDA", .radius = 128},
    {16, N_("Cyberdemon"), ORT_THING_MONSTER, "CYBRA", .radius = 40},
    {84, N_("Soldier"), ORT_THING_MONSTER, "SSWVA", .radius = 20},
    {88, N_("Boss’s brain"), ORT_THING_MONSTER, "BBRNA"},
    {2005, N_("Chainsaw"), ORT_THING_WEAPON, "CSAWA"},
    {2001, N_("Shotgun"), ORT_THING_WEAPON, "SHOTA"},
    {82, N_("Super shotgun"), ORT_THING_WEAPON, "SGN2A"},
    {2002, N_("Chaingun"), ORT_THING_WEAPON, "MGUNA"},
    {2003, N_("Rocket launcher"), ORT_THING_WEAPON, "LAUNA"},
    {2004, N_("Plasma gun"), ORT_THING_WEAPON, "PLASA"},
    {2006, N_("BFG"), ORT_THING_WEAPON, "BFUGA"},
    {2007, N_("Clip"), ORT_THING_AMMUNITION, "CLIPA"},
    {2048, N_("Box of bullets"), ORT_THING_AMMUNITION, "AMMOA"},
    {2008, N_("Shells"), ORT_THING_AMMUNITION, "SHELA"},
    {2049, N_("Box of shells"), ORT_THING_AMMUNITION, "SBOXA"},
    {2010, N_("Rocket"), ORT_THING_AMMUNITION, "ROCKA"},
    {2046, N_("Box of rockets"), ORT_THING_AMMUNITION, "BROKA"},
    {2047, N_("Energy cell"), ORT_THING_AMMUNITION, "CELLA"},
    {17, N_("Cell pack"), ORT_THING_AMMUNITION, "CELPA"},
    {8, N_("Backpack"), ORT_THING_AMMUNITION, "BPAKA"},
    {5, N_("Blue keycard"), ORT_THING_KEY, "BKEYA"},
    {6, N_("Yellow keycard"), ORT_THING_KEY, "YKEYA"},
    {13, N_("Red keycard"), ORT_THING_KEY, "RKEYA"},
    {40, N_("Blue skull key"), ORT_THING_KEY, "BSKUA"},
    {39, N_("Yellow skull key"), ORT_THING_KEY, "YSKUA"},
    {38, N_("Red skull key"), ORT_THING_KEY, "RSKUA"},
    {2014, N_("Health bonus"), ORT_THING_PICKUP, "BON1A"},
    {2011, N_("Stimpack"), ORT_THING_PICKUP, "STIMA"},
    {2012, N_("Medikit"), ORT_THING_PICKUP, "MEDIA"},
    {2013, N_("Supercharge"), ORT_THING_PICKUP, "SOULA"},
    {83, N_("Megasphere"), ORT_THING_PICKUP, "MEGAA"},
    {2015, N_("Armour bonus"), ORT_THING_PICKUP, "BON2A"},
    {2018, N_("Green armour"), ORT_THING_PICKUP, "ARM1A"},
    {2019, N_("Blue armour"), ORT_THING_PICKUP, "ARM2A"},
    {2023, N_("Berserk"), ORT_THING_PICKUP, "PSTRA"},
    {2022, N_("Invulnerability"), ORT_THING_PICKUP, "PINVA"},
    {2024, N_("Invisibility"), ORT_THING_PICKUP, "PINSA"},
    {2025, N_("Radiation suit"), ORT_THING_PICKUP, "SUITA"},
    {2026, N_("Area map"), ORT_THING_PICKUP, "PMAPA"},
    {2045, N_("Night vision"), ORT_THING_PICKUP, "PVISA"},
    {2035, N_("Exploding barrel"), ORT_THING_DECORATION, "BAR1A"},
    {70, N_("Burning barrel"), ORT_THING_DECORATION, "FCANA"},
    {2028, N_("Floor lamp"), ORT_THING_DECORATION, "COLUA"},
    {85, N_("Tall lamp"), ORT_THING_DECORATION, "TLMPA"},
    {86, N_("Short lamp"), ORT_THING_DECORATION, "TLP2A"},
    {34, N_("Candle"), ORT_THING_DECORATION, "CANDA"},
    {35, N_("Candelabra"), ORT_THING_DECORATION, "CBRAA"},
    {44, N_("Tall blue torch"), ORT_THING_DECORATION, "TBLUA"},
    {45, N_("Tall green torch"), ORT_THING_DECORATION, "TGRNA"},
    {46, N_("Tall red torch"), ORT_THING_DECORATION, "TREDA"},
    {55, N_("Short blue torch"), ORT_THING_DECORATION, "SMBTA"},
    {56, N_("Short green torch"), ORT_THING_DECORATION, "SMGTA"},
    {57, N_("Short red torch"), ORT_THING_DECORATION, "SMRTA"},
    {48, N_("Technical column"), ORT_THING_DECORATION, "ELECA"},
    {30, N_("Tall green pillar"), ORT_THING_DECORATION, "COL1A"},
    {31, N_("Short green pillar"), ORT_THING_DECORATION, "COL2A"},
    {32, N_("Tall red pillar"), ORT_THING_DECORATION, "COL3A"},
    {33, N_("Short red pillar"), ORT_THING_DECORATION, "COL4A"},
    {36, N_("Pillar with a heart"), ORT_THING_DECORATION, "COL5A"},
    {37, N_("Pillar with a skull"), ORT_THING_DECORATION, "COL6A"},
    {41, N_("Evil eye"), ORT_THING_DECORATION, "CEYEA"},
    {42, N_("Floating skulls"), ORT_THING_DECORATION, "FSKUA"},
    {43, N_("Burnt tree"), ORT_THING_DECORATION, "TRE1A"},
    {54, N_("Large tree"), ORT_THING_DECORATION, "TRE2A"},
    {47, N_("Stump"), ORT_THING_DECORATION, "SMITA"},
    {15, N_("Dead player"), ORT_THING_REMAINS, "PLAYN"},
    {10, N_("Bloody mess"), ORT_THING_REMAINS, "PLAYW"},
    {12, N_("Bloody mess"), ORT_THING_REMAINS, "PLAYW"},
    {18, N_("Dead zombie"), ORT_THING_REMAINS, "POSSL"},
    {19, N_("Dead shotgun zombie"), ORT_THING_REMAINS, "SPOSL"},
    {20, N_("Dead imp"), ORT_THING_REMAINS, "TROOM"},
    {21, N_("Dead demon"), ORT_THING_REMAINS, "SARGN"},
    {22, N_("Dead cacodemon"), ORT_THING_REMAINS, "HEADL"},
    {23, N_("Dead lost soul"), ORT_THING_REMAINS, "SKULK"},
    {24, N_("Pool of blood"), ORT_THING_REMAINS, "POL5A"},
    {79, N_("Pool of blood"), ORT_THING_REMAINS, "POB1A"},
    {80, N_("Pool of blood"), ORT_THING_REMAINS, "POB2A"},
    {81, N_("Pool of brains"), ORT_THING_REMAINS, "BRS1A"},
    {25, N_("Impaled body"), ORT_THING_REMAINS, "POL1A"},
    {26, N_("Impaled body"), ORT_THING_REMAINS, "POL6A"},
    {27, N_("Skull on a pole"), ORT_THING_REMAINS, "POL4A"},
    {28, N_("Skulls on a pole"), ORT_THING_REMAINS, "POL2A"},
    {29, N_("Pile of skulls"), ORT_THING_REMAINS, "POL3A"},
    {49, N_("Hanging body"), ORT_THING_REMAINS, "GOR1A", .hangs = TRUE},
    {50, N_("Hanging body"), ORT_THING_REMAINS, "GOR2A", .hangs = TRUE},
    {51, N_("Hanging body"), ORT_THING_REMAINS, "GOR3A", .hangs = TRUE},
    {52, N_("Hanging body"), ORT_THING_REMAINS, "GOR4A", .hangs = TRUE},
    {53, N_("Hanging body"), ORT_THING_REMAINS, "GOR5A", .hangs = TRUE},
    {72, N_("Hanging body"), ORT_THING_REMAINS, "KEENA", .hangs = TRUE},
    {73, N_("Hanging body"), ORT_THING_REMAINS, "HDB1A", .hangs = TRUE},
    {74, N_("Hanging body"), ORT_THING_REMAINS, "HDB2A", .hangs = TRUE},
    {75, N_("Hanging body"), ORT_THING_REMAINS, "HDB3A", .hangs = TRUE},
    {76, N_("Hanging body"), ORT_THING_REMAINS, "HDB4A", .hangs = TRUE},
    {77, N_("Hanging body"), ORT_THING_REMAINS, "HDB5A", .hangs = TRUE},
    {78, N_("Hanging body"), ORT_THING_REMAINS, "HDB6A", .hangs = TRUE},
    {59, N_("Hanging body, passable"), ORT_THING_REMAINS, "GOR2A", .hangs = TRUE},
    {60, N_("Hanging body, passable"), ORT_THING_REMAINS, "GOR4A", .hangs = TRUE},
    {61, N_("Hanging body, passable"), ORT_THING_REMAINS, "GOR3A", .hangs = TRUE},
    {62, N_("Hanging body, passable"), ORT_THING_REMAINS, "GOR5A", .hangs = TRUE},
    {63, N_("Hanging body, passable"), ORT_THING_REMAINS, "GOR1A", .hangs = TRUE},
};

static gboolean is_for_doom(const OrtMap *map)
{
    static const char *const others[] = {"heretic", "hexen", "strife", NULL};

    return map->udmf_namespace ? !g_strv_contains(others, map->udmf_namespace) : !map->hexen;
}

static int count_types(const OrtMap *map)
{
    return is_for_doom(map) ? (int)G_N_ELEMENTS(types) : N_SHARED;
}

const OrtThingType *ort_thing_type_get(const OrtMap *map, int index)
{
    return index < count_types(map) ? &types[index] : NULL;
}

const OrtThingType *ort_thing_type_find(const OrtMap *map, int number)
{
    static const OrtThingType unknown = {0, N_("Thing"), ORT_THING_DECORATION, ""};

    for (int i = 0, count = count_types(map); i < count; i++)
        if (types[i].number == number)
            return &types[i];
    return &unknown;
}

OrtColour ort_thing_type_colour(const OrtThingType *type)
{
    static const OrtColour colours[] = {
        [ORT_THING_START] = 0x14a05aff,      [ORT_THING_MONSTER] = 0xe5303dff,
        [ORT_THING_WEAPON] = 0xf08a00ff,     [ORT_THING_AMMUNITION] = 0xb58a3cff,
        [ORT_THING_KEY] = 0xd03cd0ff,        [ORT_THING_PICKUP] = 0x0a84ffff,
        [ORT_THING_DECORATION] = 0x7c8794ff, [ORT_THING_REMAINS] = 0x8c6c6cff,
    };
    return colours[type->category];
}
