/* How much of an instance a draft needs: frustum culling, and levels of detail. */
#pragma once

#include "draw/draw-list.h"

/* A level of detail from 1 up stands for a mesh simplified to 2^level cells across. */
#define ORT_FULL_DETAIL 0
#define ORT_N_DETAILS 10

gboolean ort_detail_is_in_view(const OrtEye *eye, const OrtInstance *instance);

/* For a picture that is `height` pixels high. */
int ort_detail_choose(const OrtEye *eye, const OrtInstance *instance, float height);
