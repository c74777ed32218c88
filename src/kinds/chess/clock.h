/* The game's clock. What each side has left is in its last move's [%clk]; only the time that is
 * being spent on the next move is derived. It runs from the first move made after the scene opens.
 */
#pragma once

#include "kinds/chess/chess.h"

extern const OrtCommand ort_chess_clock_commands[];

/* Starts, stops or resets the stopwatch, as the scene now needs. */
void ort_chess_run_stopwatch(OrtChess chess);
gboolean ort_chess_clock_runs(OrtChess chess);

/* The seconds that a side has now, at the end of the main line. */
double ort_chess_time_left(OrtChess chess, OrtSide side);

/* Ends the game if the side to move has no time left, and says so in the call's note. */
gboolean ort_chess_flag_falls(OrtChess chess, OrtCall *call);

/* "5+3", in minutes and seconds; or "untimed". */
gboolean ort_chess_set_clock(OrtChess chess, const char *text, GError **error);
char *ort_chess_format_clock(OrtChess chess);

/* The rows of the report. */
guint ort_count_clocks(const OrtScene *scene);
void ort_fill_clock(const OrtScene *scene, guint index, OrtRow *row);
