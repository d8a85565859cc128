// Package simulation is only tests. It runs the real bot, gate, queue and SQLite
// on a fake clock, among people who race each other and services that fail, and
// compares every answer and the final books with a model that shares no code with them.
// A household that hears from its bank is compared with what its receipts have promised.
//
// A seed fixes what people do and how often things fail. Go's scheduler still
// picks among things that happen at one instant, so a rare failure may need -count.
package simulation
