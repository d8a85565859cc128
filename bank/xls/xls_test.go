package xls

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"

	"tuppence/bank"
)

var options = bank.Options{MaxRows: 1000, MaxUnzipped: 1 << 20}

// encode writes a record whose fields are numbers of fixed sizes and bytes.
func encode(kind uint16, fields ...any) []byte {
	var data []byte
	for _, field := range fields {
		data, _ = binary.Append(data, binary.LittleEndian, field)
	}
	return slices.Concat(binary.LittleEndian.AppendUint16(nil, kind), binary.LittleEndian.AppendUint16(nil, uint16(len(data))), data)
}

func hundredths(n int32) uint32 { return uint32(n<<2) | 3 }

func sampleStream() []byte {
	const plain, dated = 0, 1
	at := func(row, column, style uint16) [3]uint16 { return [3]uint16{row, column, style} }
	label := func(row, column uint16, text string) []byte {
		return encode(kindText, at(row, column, plain), uint16(len(text)), uint8(0), []byte(text))
	}
	globals := func(offset int) []byte {
		return slices.Concat(
			encode(kindBegin, uint16(biff8)), encode(kindStyle, [2]uint16{0, 0}), encode(kindStyle, [2]uint16{0, 14}),
			// The string starts narrow, and goes on wide in the next record.
			encode(kindSharedTexts, uint32(1), uint32(1), uint16(6), uint8(0), []byte("Caf\xe9")), encode(kindContinue, uint8(1), []uint16{' ', 'Ż'}),
			encode(kindSheet, uint32(offset), [4]uint8{0, 0, 1, 0}, []byte("A")), encode(kindEnd))
	}
	return slices.Concat(globals(len(globals(0))), encode(kindBegin, uint16(biff8)),
		label(0, 0, "Payee"), label(0, 1, "Date"), label(0, 2, "Amount"),
		encode(kindSharedText, at(1, 0, plain), uint32(0)),
		encode(kindPackedNumbers, [3]uint16{1, 1, dated}, uint32(46083<<2|2), uint16(plain), hundredths(-1250), uint16(2)),
		label(2, 0, "Rail"), encode(kindNumber, at(2, 1, dated), 46084.5), encode(kindFormula, at(2, 2, plain), math.Nextafter(-0.3, -1)),
		label(3, 0, "Rent"), encode(kindNumber, at(3, 1, dated), 46085.0), encode(kindPackedNumber, at(3, 2, plain), uint32(math.Float64bits(-900)>>32)),
		encode(kindEnd))
}

func TestEachKindOfCell(t *testing.T) {
	s, err := readStream(sampleStream(), options)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, l := range s.Lines {
		got = append(got, fmt.Sprint(l.Day, " ", l.Amount, " ", l.Description))
	}
	if want := []string{"2026-03-02 -12.5 Café Ż", "2026-03-03 -0.3 Rail", "2026-03-04 -900 Rent"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACutWorkbookIsRefused(t *testing.T) {
	stream := sampleStream()
	for end := range len(stream) {
		if _, err := readStream(stream[:end], options); err == nil {
			t.Fatalf("the first %d bytes were read as a whole workbook", end)
		}
	}
}

func FuzzRecords(f *testing.F) {
	f.Add(sampleStream())
	f.Fuzz(func(t *testing.T, stream []byte) {
		if s, err := readStream(stream, options); (s == nil) == (err == nil) {
			t.Errorf("got %v and %v", s, err)
		}
	})
}
