<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-muster-plan">
    <comment>Muster plan</comment>
    <comment xml:lang="de">Muster-Plan</comment>
    <comment xml:lang="fr">plan Muster</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.muster.Muster"/>
    <glob pattern="*.muster"/>
  </mime-type>
</mime-info>
