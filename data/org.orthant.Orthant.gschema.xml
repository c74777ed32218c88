<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="orthant">
  <enum id="org.orthant.Orthant.Style">
    <value nick="default" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <schema id="org.orthant.Orthant" path="/org/orthant/Orthant/">
    <key name="layouts" type="a{sv}">
      <default>{}</default>
      <summary>Where the panels are, for each KIND:LAYOUT that the user has changed</summary>
      <description>Each value is a (s(a{s(ia(iass))}as)). First the place of the second view. Then for each edge, its size and its frames; for each frame, its size, its tabs and the tab in front. Then the hidden panels.</description>
    </key>
    <key name="layout-names" type="a{sv}">
      <default>{}</default>
      <summary>For each kind, its layout: standard, inspect or focus</summary>
    </key>
    <key name="ctrl-fine-step" type="b">
      <default>false</default>
      <summary>Whether Ctrl takes the place of Alt for fine steps while a view has the focus</summary>
    </key>
    <key name="window-size" type="(iib)">
      <default>(1280, 800, false)</default>
      <summary>The width and height of a new window, and whether it is maximised</summary>
    </key>
    <key name="animation-speed" type="d">
      <range min="0" max="10"/>
      <default>1</default>
      <summary>The animation speed of a new scene; 0 is no animation</summary>
    </key>
    <key name="new-scenes" type="a{sas}">
      <default>{}</default>
      <summary>For each kind, the commands that set a new scene’s steps, colours and cameras</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The files used last, newest first, as URIs</summary>
    </key>
    <key name="style" enum="org.orthant.Orthant.Style">
      <default>'default'</default>
      <summary>Whether the window is light, dark, or like the desktop</summary>
    </key>
  </schema>
</schemalist>
