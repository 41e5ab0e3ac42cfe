@echo off
rem Runs Crosscheck. JAVA_HOME picks the JDK, and JAVA_OPTS adds options for this JVM (not for its workers).
setlocal
set "LIB_DIR=%~dp0..\lib"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
rem The forks of JMH would take options from these, as no worker does.
if "%~1"=="jmh" for %%V in (JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do set "%%V="
rem The libraries of OR-Tools find each other through the PATH.
set "PATH=%LIB_DIR%\native;%PATH%"
"%JAVA%" -XX:-UsePerfData --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow "-Djava.library.path=%LIB_DIR%\native" %JAVA_OPTS% -jar "%LIB_DIR%\crosscheck.jar" %*
exit /b %ERRORLEVEL%
