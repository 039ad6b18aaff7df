@echo off
rem Sets the game up in view of the player, then starts it with no console.
cd /d "%~dp0.."
set "PYTHON=py -3"
set "WINDOWED=pyw -3"
py -3 --version >nul 2>&1 || (set "PYTHON=python" & set "WINDOWED=pythonw")
%PYTHON% --version >nul 2>&1 || goto no_python
%PYTHON% main.py --version || goto failed
start "" %WINDOWED% main.py
exit /b 0

:no_python
echo Bering Solitaire needs Python 3.11 or later, from https://www.python.org/downloads/
:failed
pause
exit /b 1
