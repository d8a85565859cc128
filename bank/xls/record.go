package xls

import (
	"encoding/binary"
	"math"
	"unicode/utf16"
)

// The kinds of record that are read.
const (
	kindFormula       = 0x0006
	kindEnd           = 0x000a
	kindDateMode      = 0x0022
	kindPassword      = 0x002f
	kindContinue      = 0x003c
	kindSheet         = 0x0085
	kindPackedNumbers = 0x00bd
	kindRichText      = 0x00d6
	kindStyle         = 0x00e0
	kindSharedTexts   = 0x00fc
	kindSharedText    = 0x00fd
	kindNumber        = 0x0203
	kindText          = 0x0204
	kindBoolOrError   = 0x0205
	kindFormulaText   = 0x0207
	kindPackedNumber  = 0x027e
	kindFormat        = 0x041e
	kindBegin         = 0x0809
)

// record is one record, and the CONTINUE records that follow it. Reading past its end gives zeros and sets cutOff.
type record struct {
	kind   uint16
	data   []byte
	more   [][]byte
	cutOff bool
}

// nextRecord cuts the first record off a stream, and reports whether there was a whole one.
func nextRecord(stream []byte) (r *record, rest []byte, ok bool) {
	kind, data, rest, ok := cutRecord(stream)
	if !ok {
		return nil, nil, false
	}
	r = &record{kind: kind, data: data}
	for {
		kind, data, after, ok := cutRecord(rest)
		if !ok || kind != kindContinue {
			return r, rest, true
		}
		r.more, rest = append(r.more, data), after
	}
}

func cutRecord(stream []byte) (kind uint16, data, rest []byte, ok bool) {
	if len(stream) < 4 {
		return 0, nil, nil, false
	}
	end := 4 + int(binary.LittleEndian.Uint16(stream[2:]))
	if end > len(stream) {
		return 0, nil, nil, false
	}
	return binary.LittleEndian.Uint16(stream), stream[4:end], stream[end:], true
}

func (r *record) finished() bool { return len(r.data) == 0 && len(r.more) == 0 }

func (r *record) uint8() uint8 {
	for len(r.data) == 0 {
		if len(r.more) == 0 {
			r.cutOff = true
			return 0
		}
		r.data, r.more = r.more[0], r.more[1:]
	}
	b := r.data[0]
	r.data = r.data[1:]
	return b
}

func (r *record) uint16() uint16 { return uint16(r.uint8()) | uint16(r.uint8())<<8 }
func (r *record) uint32() uint32 { return uint32(r.uint16()) | uint32(r.uint16())<<16 }
func (r *record) uint64() uint64 { return uint64(r.uint32()) | uint64(r.uint32())<<32 }

func (r *record) skip(count int64) {
	for ; count > 0 && !r.cutOff; count-- {
		r.uint8()
	}
}

// packedNumber reads an RK value: 30 bits of a signed integer or of a double, perhaps in hundredths.
func (r *record) packedNumber() float64 {
	const inHundredths, isInteger = 1, 2
	bits := r.uint32()
	value := math.Float64frombits(uint64(bits&^3) << 32)
	if bits&isInteger != 0 {
		value = float64(int32(bits) >> 2)
	}
	if bits&inHundredths != 0 {
		value /= 100
	}
	return value
}

// text reads a string whose count of characters has just been read.
func (r *record) text(length int) string {
	const wide, hasPhonetics, hasRuns = 1, 4, 8
	flags := r.uint8()
	var trailing int64
	if flags&hasRuns != 0 {
		trailing += 4 * int64(r.uint16())
	}
	if flags&hasPhonetics != 0 {
		trailing += int64(r.uint32())
	}
	var units []uint16
	for len(units) < length && !r.cutOff {
		if len(r.data) == 0 {
			flags = r.uint8() // Each CONTINUE record says again how wide its characters are.
		} else if flags&wide != 0 {
			units = append(units, r.uint16())
		} else {
			units = append(units, uint16(r.uint8()))
		}
	}
	r.skip(trailing)
	return string(utf16.Decode(units))
}
