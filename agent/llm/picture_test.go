package llm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"testing"
)

const place = "52.5200N 13.4050E"

// cameraFile is a white JPEG with a black top left quarter, an Exif orientation and a place.
func cameraFile(t testing.TB, width, height int, orientation byte) []byte {
	pixels := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	for i := range pixels.Y {
		if i%width >= width/2 || i/width >= height/2 {
			pixels.Y[i] = 0xFF
		}
	}
	for i := range pixels.Cb {
		pixels.Cb[i], pixels.Cr[i] = 0x80, 0x80
	}
	var plain bytes.Buffer
	if err := jpeg.Encode(&plain, pixels, nil); err != nil {
		t.Fatal(err)
	}
	exif := "Exif\x00\x00II*\x00\x08\x00\x00\x00\x01\x00" + "\x12\x01\x03\x00\x01\x00\x00\x00" + string(rune(orientation)) + "\x00\x00\x00" + "\x00\x00\x00\x00" + place
	file := binary.BigEndian.AppendUint16([]byte("\xFF\xD8\xFF\xE1"), uint16(len(exif)+2))
	return append(append(file, exif...), plain.Bytes()[2:]...)
}

func pngFile(t testing.TB, pixels image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, pixels); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func sent(t *testing.T, file []byte) image.Image {
	t.Helper()
	prepared, err := NewImage(file)
	if err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(prepared.jpeg, []byte(place)) {
		t.Error("the place would be sent")
	}
	pixels, err := jpeg.Decode(bytes.NewReader(prepared.jpeg))
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

func isDark(pixels image.Image, at image.Point) bool {
	return color.GrayModel.Convert(pixels.At(at.X, at.Y)).(color.Gray).Y < 0x80
}

func TestAPictureIsTurnedUpright(t *testing.T) {
	wide, tall := image.Pt(80, 40), image.Pt(40, 80)
	// The corner is where the stored top left belongs, as 0 or 1 across and down.
	for orientation, want := range map[byte]struct{ size, corner image.Point }{
		1: {wide, image.Pt(0, 0)}, 2: {wide, image.Pt(1, 0)}, 3: {wide, image.Pt(1, 1)}, 4: {wide, image.Pt(0, 1)},
		5: {tall, image.Pt(0, 0)}, 6: {tall, image.Pt(1, 0)}, 7: {tall, image.Pt(1, 1)}, 8: {tall, image.Pt(0, 1)},
		9: {wide, image.Pt(0, 0)},
	} {
		pixels := sent(t, cameraFile(t, wide.X, wide.Y, orientation))
		if size := pixels.Bounds().Size(); size != want.size {
			t.Errorf("orientation %d has the size %v", orientation, size)
		}
		for _, corner := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			dark := isDark(pixels, image.Pt(corner.X*(want.size.X-1), corner.Y*(want.size.Y-1)))
			if dark != (corner == want.corner) {
				t.Errorf("orientation %d: corner %v is dark: %v", orientation, corner, dark)
			}
		}
	}
}

func TestAPictureIsScaledByItsArea(t *testing.T) {
	for stored, want := range map[image.Point]image.Point{
		{4032, 3024}: {1200, 1600},
		{1280, 960}:  {960, 1280},
		{3000, 600}:  {600, 3000},
		{8000, 1}:    {1, 4000},
	} {
		if size := sent(t, cameraFile(t, stored.X, stored.Y, 6)).Bounds().Size(); size != want {
			t.Errorf("%v became %v, want %v", stored, size, want)
		}
	}
}

func TestWhatIsTransparentBecomesWhite(t *testing.T) {
	pixels := image.NewNRGBA(image.Rect(0, 0, 32, 32))
	draw.Draw(pixels, image.Rect(0, 0, 16, 32), image.Black, image.Point{}, draw.Src)
	if got := sent(t, pngFile(t, pixels)); !isDark(got, image.Pt(2, 2)) || isDark(got, image.Pt(30, 2)) {
		t.Error("want black ink on white")
	}
}

func TestAWebPIsSentAsAJPEG(t *testing.T) {
	const onePixel = "RIFF\x1A\x00\x00\x00WEBPVP8L\x0D\x00\x00\x00\x2F\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xFE\x07\x00"
	if size := sent(t, []byte(onePixel)).Bounds().Size(); size != image.Pt(1, 1) {
		t.Errorf("got %v", size)
	}
}

func TestAHugePictureIsRefusedByItsHeader(t *testing.T) {
	header := pngFile(t, image.NewGray(image.Rect(0, 0, 1, 1)))[:33]
	binary.BigEndian.PutUint32(header[16:], 5001)
	binary.BigEndian.PutUint32(header[20:], 5000)
	binary.BigEndian.PutUint32(header[29:], crc32.ChecksumIEEE(header[12:29]))
	if _, err := NewImage(header); !errors.Is(err, ErrTooManyPixels) {
		t.Errorf("got %v", err)
	}
}

func FuzzPicture(f *testing.F) {
	f.Add(cameraFile(f, 8, 4, 6))
	f.Add(pngFile(f, image.NewGray(image.Rect(0, 0, 3, 3))))
	f.Fuzz(func(t *testing.T, file []byte) {
		prepared, err := NewImage(file)
		if err != nil {
			return
		}
		if header, err := jpeg.DecodeConfig(bytes.NewReader(prepared.jpeg)); err != nil || max(header.Width, header.Height) > maxSentSide {
			t.Errorf("got %+v, %v", header, err)
		}
	})
}
