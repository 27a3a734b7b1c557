/// Passes Ctrl-C, Ctrl-Z and lilypad's own death on to the process groups of the programs that it runs.
#pragma once

#include <sys/types.h>

#include <chrono>

namespace lilypad::app {

/// Reads a clock that stands still while lilypad is suspended.
std::chrono::steady_clock::time_point time_awake();

/// Forks a child that leads a new process group and has the default signal handling. Returns as fork() does.
/// From then on, lilypad holds SIGCHLD back, so that it cannot arrive between a check on a child and a wait.
pid_t fork_group();

/// Signals a group from `fork_group`, and also its leader, in case that has left it.
void signal_group(pid_t leader, int signal);

/// Stops passing signals on to a group. This must come before its leader is reaped, which frees its number.
void forget_group(pid_t leader);

}  // namespace lilypad::app
