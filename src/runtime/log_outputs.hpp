// Where the log's lines go: to standard error with MYBLAS_LOG=1, and to whatever the program has configured.
#pragma once

namespace myblas::log {

using Callback = void (*)(const char* line);

// An empty or null path names no file. Throws, with nothing changed, if the file cannot be opened.
void configure(bool on, bool to_stdout, bool to_stderr, const char* path);
void set_callback(Callback callback);
Callback callback();

// The line ends in a newline.
void write(const char* line);

}  // namespace myblas::log
