package llm

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"tuppence/internal/testing/fakes/fakellm"
)

const place = "52.5200N 13.4050E"

func segment(marker byte, body string) string {
	return string(binary.BigEndian.AppendUint16([]byte{0xFF, marker}, uint16(len(body)+2))) + body
}

func webP(chunks string) string {
	return string(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(chunks)+4))) + "WEBP" + chunks
}

// photos gives, for each type, a file as a camera writes it and as it must be sent.
func photos(t testing.TB) map[string][2]string {
	noise := image.NewGray(image.Rect(0, 0, 64, 64))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	var jpegFile, pngFile strings.Builder
	if jpeg.Encode(&jpegFile, noise, nil) != nil || png.Encode(&pngFile, noise) != nil {
		t.Fatal("cannot encode")
	}
	j, p := jpegFile.String(), pngFile.String()
	const (
		sideways = "Exif\x00\x00II*\x00\x08\x00\x00\x00\x02\x00" + "\x0F\x01\x02\x00\x04\x00\x00\x00Ana\x00" +
			"\x12\x01\x03\x00\x01\x00\x00\x00\x06\x00\x00\x00" + "\x00\x00\x00\x00" + place + "\xFF\xD9"
		onlySideways = "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01" + "\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00" + "\x00\x00\x00\x00"
		pngHeader    = 33
		canvas       = "\x00\x00\x00\x00\x00\x00\x00\x00\x00"
		pixels       = "VP8L\x03\x00\x00\x00abc\x00"
	)
	return map[string][2]string{
		"image/jpeg": {
			j[:2] + segment(0xE1, sideways) + segment(0xE1, "XMP "+place) + segment(0xED, place) + segment(0xFE, place) + j[2:] + "film " + place,
			j[:2] + segment(0xE1, onlySideways) + j[2:],
		},
		"image/png": {p[:pngHeader] + "\x00\x00\x00\x11eXIf" + place + "sum!" + p[pngHeader:] + place, p},
		"image/webp": {
			webP("VP8X\x0A\x00\x00\x00\x18" + canvas + pixels + "EXIF\x11\x00\x00\x00" + place + "\x00"),
			webP("VP8X\x0A\x00\x00\x00\x10" + canvas + pixels),
		},
	}
}

func TestAPictureIsSentWithoutItsPlace(t *testing.T) {
	for mediaType, file := range photos(t) {
		fake, options := start(t, fakellm.Say("a receipt"))
		complete(t, NewChat(options), Request{Messages: []Message{{Role: User, Image: &Image{mediaType, []byte(file[0])}}}})
		want := "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString([]byte(file[1]))
		if got := fake.Requests()[0].Messages[0].Content.Images[0]; got != want {
			t.Errorf("sent %.150s\nwant %.150s", got, want)
		}
	}
}

func FuzzPicture(f *testing.F) {
	for mediaType, file := range photos(f) {
		f.Add(mediaType, []byte(file[0]))
	}
	f.Fuzz(func(t *testing.T, mediaType string, data []byte) {
		before := bytes.Clone(data)
		// An Exif segment that was cut short may grow by its closing offset.
		if bare := (Image{mediaType, data}).bare(); len(bare) > 2*len(data) || !bytes.Equal(data, before) {
			t.Errorf("%d bytes became %d, or the original changed", len(data), len(bare))
		}
	})
}
