<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/orthant/Orthant">
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.orthant.Orthant.svg">icons/org.orthant.Orthant.svg</file>
    <file>examples/chess-2d.orthant.json</file>
    <file>examples/chess-3d.orthant.json</file>
    <file>examples/chess-4d.orthant.json</file>
    <file>examples/raumschach.orthant.json</file>
    <file>examples/chess-transport.orthant.json</file>
    <file>examples/chess-mate.orthant.json</file>
    <file>examples/chess-fatigue.orthant.json</file>
    <file>examples/chess-fork.orthant.json</file>
    <file>examples/chess-turn.orthant.json</file>
    <file>examples/chess-escape.orthant.json</file>
    <file>examples/soma-cube.orthant.json</file>
    <file>examples/soma-dog.orthant.json</file>
    <file>examples/soma-practice.orthant.json</file>
    <file>examples/soma-screw.orthant.json</file>
    <file>examples/square-to-tesseract.orthant.json</file>
    <file>examples/flatland.orthant.json</file>
    <file>examples/tesseract.orthant.json</file>
    <file>examples/dodecahedron.orthant.json</file>
    <file>examples/120-cell.orthant.json</file>
    <file>examples/64-cube.orthant.json</file>
  </gresource>
  <gresource prefix="/org/orthant/Orthant/ui">
    <file>about.ui</file>
    <file>cameras.ui</file>
    <file>chess/extents-row.ui</file>
    <file>chess/insights-row.ui</file>
    <file>chess/moves-row.ui</file>
    <file>chess/offer-row.ui</file>
    <file>chess/panels.ui</file>
    <file>chess/slices-row.ui</file>
    <file alias="chess/last-row.ui">chess/moves-row.ui</file>
    <file>dock.ui</file>
    <file>empty.ui</file>
    <file>entries.ui</file>
    <file>entry.ui</file>
    <file>example-card.ui</file>
    <file>gallery.ui</file>
    <file>heading.ui</file>
    <file>hypercube/panels.ui</file>
    <file>hypercube/position-row.ui</file>
    <file>hypercube/facets-row.ui</file>
    <file>hypercube/halfspaces-row.ui</file>
    <file>hypercube/listing-row.ui</file>
    <file>hypercube/sides-row.ui</file>
    <file>hypercube/slice-row.ui</file>
    <file>hypercube/spins-row.ui</file>
    <file>hypercube/sweeps-row.ui</file>
    <file>hypercube/vertices-row.ui</file>
    <file alias="hypercube/edges-row.ui">hypercube/vertices-row.ui</file>
    <file alias="hypercube/spins-heading.ui">hypercube/turns-heading.ui</file>
    <file>hypercube/turns-heading.ui</file>
    <file>hypercube/turns-row.ui</file>
    <file>lights-heading.ui</file>
    <file>lights-row.ui</file>
    <file>matrix-view.ui</file>
    <file>menus.ui</file>
    <file>prompt.ui</file>
    <file>row.ui</file>
    <file>shortcuts.ui</file>
    <file>soma/history-heading.ui</file>
    <file>soma/panels.ui</file>
    <file>soma/pieces-heading.ui</file>
    <file>soma/pieces-row.ui</file>
    <file>viewport.ui</file>
    <file>welcome.ui</file>
    <file>window.ui</file>
    <file>work-bar.ui</file>
  </gresource>
</gresources>
