@echo off
rem Starts the reword command, from the jars in ..\lib.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -XX:+UseSerialGC -Xms64m %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.reword.cli.Main %*
exit /b %errorlevel%
