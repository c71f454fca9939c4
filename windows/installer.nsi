; Installs Muster/ for the user who runs it, with no administrator. It is built in build-windows/.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define PROGRAM "$INSTDIR\muster-window.exe"
!define PLAN_TYPE "Software\Classes\Muster.Plan"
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

Section
    !insertmacro WAIT_UNTIL_CLOSED
    SetOutPath "$INSTDIR"
    File /r "Muster/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; A shortcut starts in the folder that was set last, and plans belong among the documents.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Muster.lnk" "${PROGRAM}"

    WriteRegStr HKCU "Software\Classes\.muster" "" "Muster.Plan"
    WriteRegStr HKCU "${PLAN_TYPE}" "" "$(PlanType)"
    WriteRegStr HKCU "${PLAN_TYPE}\DefaultIcon" "" '"${PROGRAM}",0'
    WriteRegStr HKCU "${PLAN_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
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

    ReadRegStr $0 HKCU "Software\Classes\.muster" ""
    ${If} $0 == "Muster.Plan"
        DeleteRegKey HKCU "Software\Classes\.muster"
    ${EndIf}
    DeleteRegKey HKCU "${PLAN_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
