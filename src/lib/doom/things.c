#include "lib/doom/things.h"

#include <string.h>

#include "base/error.h"

/* Each type's number and sprite, with the frame unless that is A. */
static const struct {
    const char *name;
    OrtColour colour;
    const char *types;
    gboolean hangs;
} families[] = {
    {N_("Player’s start"), 0x14a05aff, " 1: 2: 3: 4: 11: "},
    {N_("Monster"), 0xe5303dff,
     " 7:SPID 9:SPOS 16:CYBR 58:SARG 64:VILE 65:CPOS 66:SKEL 67:FATT 68:BSPI 69:BOS2 71:PAIN "
     "84:SSWV 88:BBRN"
     " 3001:TROO 3002:SARG 3003:BOSS 3004:POSS 3005:HEAD 3006:SKUL "},
    {N_("Weapon"), 0xf08a00ff,
     " 82:SGN2 2001:SHOT 2002:MGUN 2003:LAUN 2004:PLAS 2005:CSAW 2006:BFUG "},
    {N_("Ammunition"), 0xb58a3cff,
     " 8:BPAK 17:CELP 2007:CLIP 2008:SHEL 2010:ROCK 2046:BROK 2047:CELL 2048:AMMO 2049:SBOX "},
    {N_("Key"), 0xd03cd0ff, " 5:BKEY 6:YKEY 13:RKEY 38:RSKU 39:YSKU 40:BSKU "},
    {N_("Pickup"), 0x0a84ffff,
     " 83:MEGA 2011:STIM 2012:MEDI 2013:SOUL 2014:BON1 2015:BON2 2018:ARM1 2019:ARM2 2022:PINV "
     "2023:PSTR"
     " 2024:PINS 2025:SUIT 2026:PMAP 2045:PVIS "},
    {N_("Decoration"), 0x7c8794ff,
     " 10:PLAYW 12:PLAYW 15:PLAYN 18:POSSL 19:SPOSL 20:TROOM 21:SARGN 22:HEADL 23:SKULK 24:POL5 "
     "25:POL1 26:POL6"
     " 27:POL4 28:POL2 29:POL3 30:COL1 31:COL2 32:COL3 33:COL4 34:CAND 35:CBRA 36:COL5 37:COL6 "
     "41:CEYE 42:FSKU"
     " 43:TRE1 44:TBLU 45:TGRN 46:TRED 47:SMIT 48:ELEC 54:TRE2 55:SMBT 56:SMGT 57:SMRT 70:FCAN "
     "79:POB1 80:POB2"
     " 81:BRS1 85:TLMP 86:TLP2 2028:COLU 2035:BAR1 "},
    {N_("Decoration"), 0x7c8794ff,
     " 49:GOR1 50:GOR2 51:GOR3 52:GOR4 53:GOR5 59:GOR2 60:GOR4 61:GOR3 62:GOR5 63:GOR1 72:KEEN "
     "73:HDB1 74:HDB2"
     " 75:HDB3 76:HDB4 77:HDB5 78:HDB6 ",
     TRUE},
    {N_("Marker"), 0x8b4de8ff, " 14: 87: 89: "},
};

OrtThingLook ort_thing_look(const OrtMap *map, int type)
{
    char key[16];
    int length = g_snprintf(key, sizeof key, " %d:", type);

    /* Hexen shares only its starts. */
    for (gsize i = 0; i < (map->hexen ? 1 : G_N_ELEMENTS(families)); i++) {
        const char *found = strstr(families[i].types, key);
        if (!found)
            continue;
        OrtThingLook look = {_(families[i].name), families[i].colour, "", families[i].hangs};
        memcpy(look.sprite, found + length, strcspn(found + length, " "));
        if (*look.sprite && !look.sprite[4])
            look.sprite[4] = 'A';
        return look;
    }
    return (OrtThingLook){_("Thing"), 0x7c8794ff, "?"};
}
