package llm

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// bare is the picture without what a camera writes beside it: the place, the
// time, the owner and a motion photo's film. The pixels are copied, not decoded.
// A damaged file loses what can be found before the damage.
func (i Image) bare() []byte {
	switch i.MediaType {
	case "image/jpeg":
		return bareJPEG(i.Data)
	case "image/png":
		return barePNG(i.Data)
	case "image/webp":
		return bareWebP(i.Data)
	}
	return i.Data
}

// JPEG's markers, each of which follows 0xFF.
const (
	firstRestart = 0xD0
	startOfImage = 0xD8
	endOfImage   = 0xD9
	appJFIF      = 0xE0
	appExif      = 0xE1
	appProfile   = 0xE2
	appAdobe     = 0xEE // It says how the colours are coded.
	exifName     = "Exif\x00\x00"
)

func bareJPEG(rest []byte) []byte {
	out := make([]byte, 0, len(rest))
	for {
		at := bytes.IndexByte(rest, 0xFF)
		if at < 0 || at+1 == len(rest) {
			return append(out, rest...)
		}
		out, rest = append(out, rest[:at]...), rest[at:]
		marker := rest[1]
		switch {
		case marker == endOfImage:
			return append(out, rest[:2]...)
		case marker == 0 || marker == 0xFF || firstRestart <= marker && marker <= startOfImage: // These have no length.
			out, rest = append(out, 0xFF), rest[1:]
			continue
		case len(rest) < 4:
			return append(out, rest...)
		}
		size := min(2+max(int(binary.BigEndian.Uint16(rest[2:])), 2), len(rest))
		switch body := rest[4:size]; {
		case marker < appJFIF, marker == appJFIF, marker == appAdobe, marker == appProfile && bytes.HasPrefix(body, []byte("ICC_PROFILE")):
			out = append(out, rest[:size]...)
		case marker == appExif && bytes.HasPrefix(body, []byte(exifName)):
			out = appendOrientation(out, body[len(exifName):])
		}
		rest = rest[size:]
	}
}

// appendOrientation writes an Exif segment that says only which way is up, since phones store upright photos sideways.
func appendOrientation(out, tiff []byte) []byte {
	const orientationTag, entryBytes = 0x0112, 12
	if len(tiff) < 8 {
		return out
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(uint64(order.Uint32(tiff[4:])), uint64(len(tiff)-2)):]
	entries := directory[2:min(2+entryBytes*int(order.Uint16(directory)), len(directory))]
	for entry := range slices.Chunk(entries, entryBytes) {
		if len(entry) == entryBytes && order.Uint16(entry) == orientationTag {
			// A header, then a directory of one entry: the tag, one short, its value, and no next directory.
			out = append(out, "\xFF\xE1\x00\x22"+exifName+"MM\x00\x2A\x00\x00\x00\x08"+"\x00\x01"+"\x01\x12\x00\x03\x00\x00\x00\x01"...)
			return append(binary.BigEndian.AppendUint16(out, order.Uint16(entry[8:])), 0, 0, 0, 0, 0, 0)
		}
	}
	return out
}

func barePNG(data []byte) []byte {
	const signatureBytes, frameBytes = 8, 12
	head := min(signatureBytes, len(data))
	out, rest := append(make([]byte, 0, len(data)), data[:head]...), data[head:]
	for len(rest) >= frameBytes {
		size := min(frameBytes+uint64(binary.BigEndian.Uint32(rest)), uint64(len(rest)))
		switch string(rest[4:8]) {
		case "IEND":
			return append(out, rest[:size]...)
		case "IHDR", "PLTE", "IDAT", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP":
			out = append(out, rest[:size]...)
		}
		rest = rest[size:]
	}
	return out
}

func bareWebP(data []byte) []byte {
	const headerBytes, frameBytes, metadataFlags = 12, 8, 0x0C
	if len(data) < headerBytes {
		return data
	}
	out, rest := append(make([]byte, 0, len(data)), data[:headerBytes]...), data[headerBytes:]
	for len(rest) > frameBytes {
		length := uint64(binary.LittleEndian.Uint32(rest[4:]))
		size := min(frameBytes+length+length%2, uint64(len(rest)))
		switch start := len(out); string(rest[:4]) {
		case "VP8X":
			if out = append(out, rest[:size]...); length > 0 {
				out[start+frameBytes] &^= metadataFlags
			}
		case "VP8 ", "VP8L", "ALPH", "ICCP", "ANIM", "ANMF":
			out = append(out, rest[:size]...)
		}
		rest = rest[size:]
	}
	binary.LittleEndian.PutUint32(out[4:], uint32(len(out)-frameBytes)) //nolint:gosec // A photo is far below 4 GB.
	return out
}
