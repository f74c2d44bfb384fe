// How many threads a call may use. docs/behaviour.md gives the order of the settings.
#pragma once

namespace myblas {

int thread_limit();

// Sets the limit for the whole process, above every other setting. 0 or less undoes that.
void set_thread_limit(int count);

}  // namespace myblas
