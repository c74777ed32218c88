<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/orthant/Orthant">
    <file>chess-problems.json</file>
    <file>chess-symbols.json</file>
    <file>chessmen.json</file>
    <file>lessons/chess-3d.json</file>
    <file>lessons/chess-4d.json</file>
    <file>lessons/chess-hyperpieces.json</file>
    <file>lessons/soma-4d.json</file>
    <file>lessons/soma-figure.json</file>
    <file>lessons/tour.json</file>
    <file>scout.gltf</file>
    <file>soma-library.json</file>
    <file>shaders/label.frag</file>
    <file>shaders/label.vert</file>
    <file>shaders/layer.frag</file>
    <file>shaders/layer.vert</file>
    <file>shaders/lighting.glsl</file>
    <file>shaders/outline.frag</file>
    <file>shaders/outline.vert</file>
    <file>shaders/solid.frag</file>
    <file>shaders/solid.vert</file>
  </gresource>
</gresources>
