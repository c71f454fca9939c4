; Installs Muster/ for the user who runs it, with no administrator. It is built in build-windows/.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define PROGRAM "$INSTDIR\muster-window.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Muster"

Name "Muster"
BrandingText "Muster ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Muster"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "icons/muster.ico"
!define MUI_UNICON "icons/muster.ico"
!define MUI_LICENSEPAGE_TEXT_BOTTOM "$(FreeSoftware)"
!define MUI_LICENSEPAGE_BUTTON "$(^NextBtn)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(LibraryStays)"
!insertmacro MUI_PAGE_LICENSE "Muster/licences/Muster.txt"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro LANGUAGE name free stays plan running
    !insertmacro MUI_LANGUAGE ${name}
    LangString FreeSoftware ${LANG_${name}} "${free}"
    LangString LibraryStays ${LANG_${name}} "${stays}"
    LangString PlanType ${LANG_${name}} "${plan}"
    LangString StillRunning ${LANG_${name}} "${running}"
!macroend
!insertmacro LANGUAGE English \
    "Muster is free software. You need not accept anything to use it." \
    "Muster will be removed. Your plans, your library and your preferences stay." \
    "Muster plan" "Muster is still open. Close it, and try again."
!insertmacro LANGUAGE German \
    "Muster ist freie Software. Um es zu benutzen, musst du nichts akzeptieren." \
    "Muster wird entfernt. Deine Pläne, deine Bibliothek und deine Einstellungen bleiben." \
    "Muster-Plan" "Muster ist noch geöffnet. Schließe es und versuche es noch einmal."
!insertmacro LANGUAGE French \
    "Muster est un logiciel libre. Vous n'avez rien à accepter pour l'utiliser." \
    "Muster va être supprimé. Vos plans, votre bibliothèque et vos préférences sont conservés." \
    "Plan Muster" "Muster est encore ouvert. Fermez-le, puis réessayez."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "FileDescription" "Muster Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "GNU General Public License, version 3 or later"
VIAddVersionKey /LANG=0 "ProductName" "Muster"

; A library that is in use cannot be opened for writing.
!macro WAIT_UNTIL_CLOSED
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro ADD_PLAN_TYPE root classes
    WriteRegStr ${root} "${classes}.muster" "" "Muster.Plan"
    WriteRegStr ${root} "${classes}Muster.Plan" "" "$(PlanType)"
    WriteRegStr ${root} "${classes}Muster.Plan\DefaultIcon" "" '"${PROGRAM}",0'
    WriteRegStr ${root} "${classes}Muster.Plan\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

!macro REMOVE_PLAN_TYPE root classes
    ReadRegStr $0 ${root} "${classes}.muster" ""
    ${If} $0 == "Muster.Plan"
        DeleteRegKey ${root} "${classes}.muster"
    ${EndIf}
    DeleteRegKey ${root} "${classes}Muster.Plan"
!macroend

Section
    !insertmacro WAIT_UNTIL_CLOSED
    SetOutPath "$INSTDIR"
    File /r "Muster/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; A shortcut starts in the folder that was set last, and plans belong among the documents.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Muster.lnk" "${PROGRAM}"

    ; Windows shows the user's classes under HKCR, so the second time changes nothing there. Wine looks only in HKCR.
    !insertmacro ADD_PLAN_TYPE HKCU "Software\Classes\"
    !insertmacro ADD_PLAN_TYPE HKCR ""
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Muster"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

Section Uninstall
    !insertmacro WAIT_UNTIL_CLOSED
    !include uninstall.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Muster.lnk"

    !insertmacro REMOVE_PLAN_TYPE HKCU "Software\Classes\"
    !insertmacro REMOVE_PLAN_TYPE HKCR ""
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
