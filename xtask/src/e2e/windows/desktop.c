/* Does to the program what a person at a Windows desktop would, and prints what they would see.
 * Use: desktop.exe ACTION ARGUMENT */

#include <stdio.h>
#include <windows.h>

static HANDLE out;

static void print(const WCHAR *text) {
    char bytes[8192];
    DWORD length = WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, sizeof bytes, NULL, NULL);
    bytes[length - 1] = '\n';
    WriteFile(out, bytes, length, &length, NULL);
}

static HANDLE start(WCHAR *line, STARTUPINFOW *startup) {
    PROCESS_INFORMATION process;
    if (!CreateProcessW(NULL, line, NULL, NULL, FALSE, 0, NULL, NULL, startup, &process)) exit(99);
    return process.hProcess;
}

static int exit_code(HANDLE process) {
    DWORD code;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &code);
    return code;
}

static BOOL CALLBACK print_text(HWND window, LPARAM unused) {
    WCHAR text[2048] = L"";
    SendMessageW(window, WM_GETTEXT, ARRAYSIZE(text), (LPARAM)text);
    print(text);
    return TRUE;
}

/* Starts it as Explorer does, with no console and no streams. Reads and closes each message box. */
static int open_from_explorer(WCHAR *line) {
    STARTUPINFOW startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    HANDLE process = start(line, &startup);
    while (WaitForSingleObject(process, 100) == WAIT_TIMEOUT) {
        HWND box = FindWindowW(L"#32770", NULL);
        if (!box || !IsWindowVisible(box)) continue;
        print_text(box, 0);
        EnumChildWindows(box, print_text, 0);
        PostMessageW(box, WM_CLOSE, 0, 0);
        while (IsWindow(box)) Sleep(10);
    }
    return exit_code(process);
}

/* Runs it in a new console, and then reads the screen. */
static int run_in_terminal(WCHAR *line) {
    STARTUPINFOW startup = {.cb = sizeof startup};
    FreeConsole();
    if (!AllocConsole()) return 99;
    int code = exit_code(start(line, &startup));
    WCHAR text[2048] = L"";
    DWORD length;
    HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    ReadConsoleOutputCharacterW(screen, text, ARRAYSIZE(text) - 1, (COORD){0, 0}, &length);
    print(text);
    return code;
}

/* The sizes at which it has an icon, and its description and version. */
static int show_properties(WCHAR *file) {
    static char info[8192];
    WCHAR text[64], *value;
    UINT length;
    for (int side = 16; side <= 256; side *= 4) {
        HICON icon;
        if (PrivateExtractIconsW(file, 0, side, side, &icon, NULL, 1, 0) != 1 || !icon) continue;
        wsprintfW(text, L"icon %d", side);
        print(text);
    }
    if (!GetFileVersionInfoW(file, 0, sizeof info, info)) return 99;
    const WCHAR *keys[] = {L"FileDescription", L"ProductVersion"};
    for (int i = 0; i < ARRAYSIZE(keys); i++) {
        wsprintfW(text, L"\\StringFileInfo\\040904B0\\%s", keys[i]);
        if (VerQueryValueW(info, text, (void **)&value, &length)) print(value);
    }
    return 0;
}

static BOOL is_held(HWND window) {
    GUITHREADINFO info = {.cbSize = sizeof info};
    GetGUIThreadInfo(GetWindowThreadProcessId(window, NULL), &info);
    return (info.flags & (GUI_INMENUMODE | GUI_INMOVESIZE)) != 0;
}

/* Does something to the window of that title. */
static int use_window(const WCHAR *action, const WCHAR *title) {
    HWND window = FindWindowW(NULL, title);
    if (!window) return 99;
    if (!wcscmp(action, L"menu")) PostMessageW(window, WM_SYSCOMMAND, SC_KEYMENU, ' ');
    else if (!wcscmp(action, L"move")) PostMessageW(window, WM_SYSCOMMAND, SC_MOVE, 0);
    else if (!wcscmp(action, L"minimise")) ShowWindow(window, SW_MINIMIZE);
    else if (!wcscmp(action, L"restore")) ShowWindow(window, SW_RESTORE);
    else if (!wcscmp(action, L"state")) print(IsIconic(window) ? L"minimised" : is_held(window) ? L"held" : L"free");
    else return 99;
    return 0;
}

int wmain(int count, WCHAR **words) {
    out = GetStdHandle(STD_OUTPUT_HANDLE);
    if (count != 3) return 99;
    if (!wcscmp(words[1], L"explorer")) return open_from_explorer(words[2]);
    if (!wcscmp(words[1], L"terminal")) return run_in_terminal(words[2]);
    if (!wcscmp(words[1], L"properties")) return show_properties(words[2]);
    return use_window(words[1], words[2]);
}
