<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-orthant+json">
    <comment>Orthant scene</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="org.orthant.Orthant"/>
    <glob pattern="*.orthant.json" weight="80"/>
  </mime-type>
</mime-info>
