; The levelcrafter:// scheme and the file type.

!macro RegisterClass name title
  WriteRegStr SHCTX "Software\Classes\${name}" "" "${title}"
  WriteRegStr SHCTX "Software\Classes\${name}\DefaultIcon" "" "$INSTDIR\bin\levelcrafter.exe,0"
  ; After the two hyphens, nothing in a link can be taken for an option of ours.
  WriteRegStr SHCTX "Software\Classes\${name}\shell\open\command" "" '"$INSTDIR\bin\levelcrafter.exe" -- "%1"'
!macroend

; Other programs use these extensions too, so we join "Open with" and leave the default alone.
!macro OfferToOpen extension
  WriteRegStr SHCTX "Software\Classes\${extension}\OpenWithProgids" "LevelCrafter.Level" ""
!macroend

!macro StopOffering extension
  DeleteRegValue SHCTX "Software\Classes\${extension}\OpenWithProgids" "LevelCrafter.Level"
!macroend

!macro ForEachExtension action
  !insertmacro ${action} ".json"
  !insertmacro ${action} ".pack"
  !insertmacro ${action} ".code"
  !insertmacro ${action} ".webcode"
  !insertmacro ${action} ".xsb"
  !insertmacro ${action} ".sok"
  !insertmacro ${action} ".slc"
  ; SHCNE_ASSOCCHANGED, so that Explorer reads them again.
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro RegisterLevelCrafter
  !insertmacro RegisterClass "levelcrafter" "URL:LevelCrafter link"
  WriteRegStr SHCTX "Software\Classes\levelcrafter" "URL Protocol" ""
  !insertmacro RegisterClass "LevelCrafter.Level" "LevelCrafter level"
  !insertmacro ForEachExtension OfferToOpen
!macroend

!macro UnregisterLevelCrafter
  DeleteRegKey SHCTX "Software\Classes\levelcrafter"
  DeleteRegKey SHCTX "Software\Classes\LevelCrafter.Level"
  !insertmacro ForEachExtension StopOffering
!macroend
