<?xml version="1.0" encoding="UTF-8"?>
<!-- Scenes, and the imported formats that shared-mime-info may not know. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-orthant+json">
    <comment>Orthant scene</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="org.orthant.Orthant"/>
    <glob pattern="*.orthant.json" weight="80"/>
    <glob pattern="*.orthant"/>
  </mime-type>
  <mime-type type="model/x-geomview-off">
    <comment>OFF polytope</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.off"/>
  </mime-type>
  <mime-type type="application/x-burrtools">
    <comment>BurrTools puzzle</comment>
    <glob pattern="*.xmpuzzle"/>
  </mime-type>
  <mime-type type="text/x-soma">
    <comment>Soma figure</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.soma"/>
  </mime-type>
  <mime-type type="application/x-chess-fen">
    <comment>Chess positions</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fen"/>
    <glob pattern="*.epd"/>
  </mime-type>
  <mime-type type="application/x-fbx">
    <comment>FBX model</comment>
    <glob pattern="*.fbx"/>
  </mime-type>
  <mime-type type="model/vnd.collada+xml">
    <comment>COLLADA model</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.dae"/>
  </mime-type>
  <mime-type type="model/x-directx">
    <comment>DirectX model</comment>
    <glob pattern="*.x"/>
  </mime-type>
</mime-info>
