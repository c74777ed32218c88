<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/orthant/Orthant/manual">
    <file>README.md</file>
    <file>architecture.md</file>
    <file>chess-playing.md</file>
    <file>chess.md</file>
    <file>command-line.md</file>
    <file>commands.md</file>
    <file>hypercube.md</file>
    <file>images/chess-3d.png</file>
    <file>images/chess-fatigue.png</file>
    <file>images/chess-turn.png</file>
    <file>images/chess.png</file>
    <file>images/flatland.png</file>
    <file>images/hypercube.png</file>
    <file>images/projection.png</file>
    <file>images/raumschach.png</file>
    <file>images/soma.png</file>
    <file>images/strip.png</file>
    <file>installing.md</file>
    <file>scene-file.md</file>
    <file>solver.md</file>
    <file>soma.md</file>
    <file>window.md</file>
  </gresource>
</gresources>
