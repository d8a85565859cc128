// Package bench holds benchmarks alone. They run the built program against fake
// chat platforms on loopback, beside a running ezBookkeeping if they are given
// one, and print tables; a wrong answer fails them, and a slow one never does.
// They read /proc, so they need Linux. docs/performance.md has the commands.
package bench
