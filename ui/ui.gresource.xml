<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/orthant/Orthant">
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.orthant.Orthant.svg">icons/org.orthant.Orthant.svg</file>
    <file alias="icons/scalable/actions/ort-brush-symbolic.svg">symbols/ort-brush-symbolic.svg</file>
    <file alias="icons/scalable/actions/ort-door-symbolic.svg">symbols/ort-door-symbolic.svg</file>
    <file alias="icons/scalable/actions/ort-lift-symbolic.svg">symbols/ort-lift-symbolic.svg</file>
    <file alias="icons/scalable/actions/ort-move-symbolic.svg">symbols/ort-move-symbolic.svg</file>
    <file alias="icons/scalable/actions/ort-piece-symbolic.svg">symbols/ort-piece-symbolic.svg</file>
    <file alias="icons/scalable/actions/ort-pointer-symbolic.svg">symbols/ort-pointer-symbolic.svg</file>
    <file alias="icons/scalable/actions/ort-polygon-symbolic.svg">symbols/ort-polygon-symbolic.svg</file>
    <file alias="icons/scalable/actions/ort-room-symbolic.svg">symbols/ort-room-symbolic.svg</file>
    <file alias="icons/scalable/actions/ort-round-symbolic.svg">symbols/ort-round-symbolic.svg</file>
    <file alias="icons/scalable/actions/ort-stairs-symbolic.svg">symbols/ort-stairs-symbolic.svg</file>
    <file alias="icons/scalable/actions/ort-swap-symbolic.svg">symbols/ort-swap-symbolic.svg</file>
    <file alias="icons/scalable/actions/ort-target-symbolic.svg">symbols/ort-target-symbolic.svg</file>
    <file alias="icons/scalable/actions/ort-vertex-symbolic.svg">symbols/ort-vertex-symbolic.svg</file>
    <file>examples/120-cell.orthant.json</file>
    <file>examples/64-cube.orthant.json</file>
    <file>examples/chess-2d.orthant.json</file>
    <file>examples/chess-3d.orthant.json</file>
    <file>examples/chess-4d.orthant.json</file>
    <file>examples/chess-escape.orthant.json</file>
    <file>examples/chess-fatigue.orthant.json</file>
    <file>examples/chess-fork.orthant.json</file>
    <file>examples/chess-mate.orthant.json</file>
    <file>examples/chess-transport.orthant.json</file>
    <file>examples/chess-turn.orthant.json</file>
    <file>examples/dodecahedron.orthant.json</file>
    <file>examples/flatland.orthant.json</file>
    <file>examples/level-keep.orthant.json</file>
    <file>examples/level-pillar.orthant.json</file>
    <file>examples/raumschach.orthant.json</file>
    <file>examples/soma-burr.orthant.json</file>
    <file>examples/soma-burr-4d.orthant.json</file>
    <file>examples/soma-lock-4d.orthant.json</file>
    <file>examples/soma-cube.orthant.json</file>
    <file>examples/soma-dog.orthant.json</file>
    <file>examples/soma-practice.orthant.json</file>
    <file>examples/soma-screw.orthant.json</file>
    <file>examples/sprite-scout.orthant.json</file>
    <file>examples/square-to-tesseract.orthant.json</file>
    <file>examples/tesseract.orthant.json</file>
  </gresource>
  <gresource prefix="/org/orthant/Orthant/ui">
    <file>about.ui</file>
    <file>cameras.ui</file>
    <file>chess/analysis.ui</file>
    <file>chess/controls.ui</file>
    <file>chess/dimensions.ui</file>
    <file>chess/editor.ui</file>
    <file>chess/extents-row.ui</file>
    <file>chess/insights-row.ui</file>
    <file>chess/insights.ui</file>
    <file>chess/lines-row.ui</file>
    <file>chess/matrix.ui</file>
    <file>chess/moves-row.ui</file>
    <file>chess/moves.ui</file>
    <file>chess/offer-row.ui</file>
    <file>chess/panels.ui</file>
    <file>chess/preferences.ui</file>
    <file>chess/slices-row.ui</file>
    <file>chess/status.ui</file>
    <file>dock.ui</file>
    <file>empty.ui</file>
    <file>enlarged.ui</file>
    <file>entries.ui</file>
    <file>entry.ui</file>
    <file>example-card.ui</file>
    <file>gallery.ui</file>
    <file>heading.ui</file>
    <file>hypercube/controls.ui</file>
    <file>hypercube/dimensions.ui</file>
    <file>hypercube/facets-row.ui</file>
    <file>hypercube/groups-row.ui</file>
    <file>hypercube/halfspaces-row.ui</file>
    <file>hypercube/listing-row.ui</file>
    <file>hypercube/motion.ui</file>
    <file>hypercube/panels.ui</file>
    <file>hypercube/position-row.ui</file>
    <file>hypercube/preferences.ui</file>
    <file>hypercube/shape.ui</file>
    <file>hypercube/sides-row.ui</file>
    <file>hypercube/slice-row.ui</file>
    <file>hypercube/spins-row.ui</file>
    <file>hypercube/sweeps-row.ui</file>
    <file>hypercube/turns-heading.ui</file>
    <file>hypercube/turns-row.ui</file>
    <file>hypercube/vertices-row.ui</file>
    <file>hypercube/views.ui</file>
    <file>image-dialog.ui</file>
    <file>lesson-bar.ui</file>
    <file>level/choices-row.ui</file>
    <file>level/controls.ui</file>
    <file>level/dimensions.ui</file>
    <file>level/editor.ui</file>
    <file>level/flags-row.ui</file>
    <file>level/frame.ui</file>
    <file>level/iwads-row.ui</file>
    <file>level/matrix.ui</file>
    <file>level/offer-row.ui</file>
    <file>level/panels.ui</file>
    <file>level/place-row.ui</file>
    <file>level/preferences.ui</file>
    <file>level/properties-row.ui</file>
    <file>level/role-row.ui</file>
    <file>level/textures-row.ui</file>
    <file alias="level/recent-row.ui">level/textures-row.ui</file>
    <file>level/textures.ui</file>
    <file>level/things.ui</file>
    <file>level/tree.ui</file>
    <file>level/types-row.ui</file>
    <file>lights-heading.ui</file>
    <file>lights-row.ui</file>
    <file>manual.ui</file>
    <file>matrix-view.ui</file>
    <file>matrix.ui</file>
    <file>menus.ui</file>
    <file>preferences-page.ui</file>
    <file>preferences.ui</file>
    <file>progress.ui</file>
    <file>prompt.ui</file>
    <file>row.ui</file>
    <file>search.ui</file>
    <file>shortcuts.ui</file>
    <file>soma/controls.ui</file>
    <file>soma/design.ui</file>
    <file>soma/dimensions.ui</file>
    <file>soma/history-heading.ui</file>
    <file>soma/panels.ui</file>
    <file>soma/pieces-row.ui</file>
    <file>soma/preferences.ui</file>
    <file>soma/colours-row.ui</file>
    <file>soma/solver.ui</file>
    <file>sprite/bake.ui</file>
    <file>sprite/clip.ui</file>
    <file>sprite/clips-row.ui</file>
    <file>sprite/colours-row.ui</file>
    <file>sprite/controls.ui</file>
    <file>sprite/dimensions.ui</file>
    <file>sprite/meshes-row.ui</file>
    <file>sprite/palette.ui</file>
    <file>sprite/panels.ui</file>
    <file>sprite/preferences.ui</file>
    <file>sprite/sheets-row.ui</file>
    <file>sprite/clips.ui</file>
    <file>sprite/destinations-row.ui</file>
    <file>sprite/look.ui</file>
    <file>sprite/offered-row.ui</file>
    <file>viewport.ui</file>
    <file>welcome.ui</file>
    <file>window.ui</file>
    <file>work-bar.ui</file>
    <file>workspace.ui</file>
    <file alias="chess/words-row.ui">chess/insights-row.ui</file>
    <file alias="chess/complexity-row.ui">chess/insights-row.ui</file>
    <file alias="hypercube/edges-row.ui">hypercube/vertices-row.ui</file>
    <file alias="hypercube/spins-heading.ui">hypercube/turns-heading.ui</file>
  </gresource>
</gresources>
