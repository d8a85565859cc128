package importer

import (
	"cmp"
	"encoding/binary"
	"hash/fnv"
	"slices"
	"unicode"
	"unicode/utf8"

	"tuppence/bank"
	"tuppence/models"
)

// keyHasID is the bit of a key that says that the bank gave its line an ID.
const keyHasID = 1

// keyLines puts lines in the order of their days, and gives each a key that any file that holds it gives
// it too. The second of two identical lines on one day has another key, so that both count.
// Keys are stored, so the way that they are made is fixed.
func keyLines(read []bank.Line, named bool) []ImportLine {
	lines := make([]ImportLine, len(read))
	for i := range read {
		lines[i].Line = &read[i]
		if !named {
			read[i].Account = ""
		}
	}
	newestFirst := len(lines) > 0 && lines[0].Day > lines[len(lines)-1].Day
	slices.SortFunc(lines, func(a, b ImportLine) int {
		if newestFirst {
			return cmp.Or(cmp.Compare(a.Day, b.Day), b.Number-a.Number)
		}
		return cmp.Or(cmp.Compare(a.Day, b.Day), a.Number-b.Number)
	})
	type twin struct {
		account string
		hash    uint64
	}
	var seen map[twin]uint64
	var text []byte
	hash := fnv.New64a()
	for i := range lines {
		l := &lines[i]
		if i == 0 || l.Day != lines[i-1].Day {
			seen = map[twin]uint64{}
		}
		keyed := l.Keyed()
		text = append(binary.AppendVarint(text[:0], int64(keyed.Amount)), l.ID...)
		for _, r := range models.Fold(keyed.Text) {
			if l.ID == "" && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
				text = utf8.AppendRune(text, r)
			}
		}
		hash.Reset()
		hash.Write(text)
		same := twin{models.Fold(l.Account), hash.Sum64()}
		hash.Write(binary.AppendUvarint(text[:0], seen[same]))
		seen[same]++
		l.Key = int64(hash.Sum64()>>2) << 1
		if l.ID != "" {
			l.Key |= keyHasID
		}
		// Neither of these may change a key, and the key now stands for its parts.
		l.Account, l.KeyParts = cmp.Or(l.Pocket, l.Account), nil
	}
	return lines
}
