package bot

import (
	"runtime/debug"
	"time"

	"tuppence/bot/lang"
	"tuppence/bot/phrase"
)

// starting outlasts the first answer and the setting of the command menus.
const starting = 400 * time.Millisecond

// Warm hurries the first answer of a process that has just begun. The English
// wording and vocabulary are read while the database opens, and the garbage
// that this makes is collected afterwards, in one go, and given back.
func Warm() {
	usual := debug.SetGCPercent(400)
	time.AfterFunc(starting, func() {
		debug.SetGCPercent(usual)
		debug.FreeOSMemory()
	})
	go lang.For(lang.English)
	go phrase.For(lang.English)
}
