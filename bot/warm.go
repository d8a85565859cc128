package bot

import (
	"tuppence/bot/lang"
	"tuppence/bot/phrase"
)

// Warm starts to read the English wording and vocabulary, which every first
// answer needs, so that they are ready by the time that the database is open.
func Warm() {
	go lang.For(lang.English)
	go phrase.For(lang.English)
}
