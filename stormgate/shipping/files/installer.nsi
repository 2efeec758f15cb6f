; Installs for the current user, so it needs no administrator. windows.py defines the names in capitals.

; Wine without its 32-bit half can run only this kind. NSIS for Windows comes without it.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif

!define PROGRAM "$INSTDIR\${TITLE}.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\stormgate"

Name "${TITLE}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${KEY}" InstallLocation
RequestExecutionLevel user
SetCompressor /SOLID lzma
ManifestDPIAware true
BrandingText "${TITLE} ${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(savesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
LangString savesStay ${LANG_ENGLISH} "This removes ${TITLE}. Your saves, settings and packs stay in $LOCALAPPDATA\stormgate."
LangString savesStay ${LANG_GERMAN} "${TITLE} wird entfernt. Spielstände, Einstellungen und Pakete bleiben in $LOCALAPPDATA\stormgate."
LangString running ${LANG_ENGLISH} "${TITLE} is running, or its folder cannot be changed. Close the game and try again."
LangString running ${LANG_GERMAN} "${TITLE} läuft noch, oder der Ordner ist schreibgeschützt. Bitte das Spiel schließen und erneut versuchen."

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "${TITLE}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "${TITLE} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

; Windows opens no library for writing while a program has it loaded.
!macro RequireClosed
  ${DoWhile} ${FileExists} "$INSTDIR\libpanda.dll"
    ClearErrors
    FileOpen $0 "$INSTDIR\libpanda.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

Section
  !insertmacro RequireClosed
  ; The game would read the data files that an older version left.
  ${If} ${FileExists} "${PROGRAM}"
  ${AndIf} ${FileExists} "${UNINSTALLER}"
    ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${SOURCE}"
  WriteUninstaller "${UNINSTALLER}"
  CreateDirectory "$SMPROGRAMS"
  CreateShortcut "$SMPROGRAMS\${TITLE}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RequireClosed
  !include "${REMOVALS}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${TITLE}.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
