<?xml version="1.0" encoding="UTF-8"?>
<!-- Other programs use *.json and *.pack too. With a weight below the usual 50, such a file is ours only if its
     contents say so. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-levelcrafter-level">
    <comment>LevelCrafter level</comment>
    <comment xml:lang="de">LevelCrafter-Level</comment>
    <comment xml:lang="es">Nivel de LevelCrafter</comment>
    <sub-class-of type="application/json"/>
    <icon name="levelcrafter"/>
    <glob pattern="*.json" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0" value='{\n  "version": 1,\n  "mode": "'>
        <match type="string" offset="28:64" value='",\n  "rules": '/>
      </match>
      <match type="string" offset="0" value="{">
        <match type="string" offset="1:512" value='"bombPreviewSeconds"'/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-levelcrafter-pack">
    <comment>LevelCrafter level pack</comment>
    <comment xml:lang="de">LevelCrafter-Levelpaket</comment>
    <comment xml:lang="es">Paquete de niveles de LevelCrafter</comment>
    <sub-class-of type="application/json"/>
    <icon name="levelcrafter"/>
    <glob pattern="*.pack" weight="40"/>
    <glob pattern="*.pack.json"/>
    <magic priority="70">
      <match type="string" offset="1:32" value='"levelcrafter-pack"'/>
    </magic>
  </mime-type>
  <mime-type type="application/x-levelcrafter-replay">
    <comment>LevelCrafter replay</comment>
    <comment xml:lang="de">LevelCrafter-Wiederholung</comment>
    <comment xml:lang="es">Repetición de LevelCrafter</comment>
    <sub-class-of type="application/json"/>
    <icon name="levelcrafter"/>
    <glob pattern="*.json" weight="40"/>
    <magic priority="70">
      <match type="string" offset="1:32" value='"levelcrafter-replay"'/>
    </magic>
  </mime-type>
  <mime-type type="application/x-levelcrafter-code">
    <comment>LevelCrafter share code</comment>
    <comment xml:lang="de">LevelCrafter-Code zum Teilen</comment>
    <comment xml:lang="es">Código para compartir de LevelCrafter</comment>
    <sub-class-of type="text/plain"/>
    <icon name="levelcrafter"/>
    <glob pattern="*.code"/>
    <glob pattern="*.webcode"/>
    <magic priority="50">
      <match type="string" offset="0" value="LC1-"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-sokoban">
    <comment>Sokoban levels</comment>
    <comment xml:lang="de">Sokoban-Level</comment>
    <comment xml:lang="es">Niveles de Sokoban</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.xsb"/>
    <glob pattern="*.sok"/>
  </mime-type>
  <mime-type type="application/x-sokoban-collection+xml">
    <comment>Sokoban levels in XML</comment>
    <comment xml:lang="de">Sokoban-Level in XML</comment>
    <comment xml:lang="es">Niveles de Sokoban en XML</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.slc" weight="40"/>
    <magic priority="60">
      <match type="string" offset="0:256" value="&lt;SokobanLevels"/>
    </magic>
  </mime-type>
</mime-info>
