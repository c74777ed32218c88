/* A tree as lumps. */
#pragma once

#include "lib/doom/tree.h"
#include "lib/doom/wad/pack.h"

/* VERTEXES, SEGS, SSECTORS and NODES: as the original engine has them, or as XNOD if too large. */
void ort_wad_put_tree(OrtWadPack *pack, const OrtTree *tree);

/* ZNODES, as XGL3. Engines want a UDMF map's subsectors closed, so it has minisegs. */
void ort_wad_put_gl_tree(OrtWadPack *pack, const OrtTree *tree);
