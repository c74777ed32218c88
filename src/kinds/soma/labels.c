#include "kinds/soma/labels.h"

char *ort_soma_label(int piece, int index, char base)
{
    char letters[8] = "";
    int length = 0;

    for (index++; index > 0; index = (index - 1) / 26)
        letters[length++] = (char)(base + (index - 1) % 26);
    return g_strdup_printf("%d%s", piece + 1, g_strreverse(letters));
}
