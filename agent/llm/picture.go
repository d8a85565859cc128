package llm

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	_ "image/png" // Registers the format.
	"math"
	"sync"

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	_ "golang.org/x/image/webp" // Registers the format.
)

const (
	// MaxMegapixels is the largest picture that is decoded. A small file can hold a huge one.
	MaxMegapixels = 25
	// A picture costs tokens by its area. This much fits a 4k context, and a long, narrow receipt stays legible.
	maxSentPixels = 1600 * 1200
	maxSentSide   = 4000
	jpegQuality   = 90
)

// ErrTooManyPixels means that a picture is over MaxMegapixels.
var ErrTooManyPixels = errors.New("the picture has too many pixels")

var imageFormats = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP}

// decoding lets one picture be decoded at a time, which bounds the memory that they take.
var decoding sync.Mutex

// Image is a picture that is ready to send.
type Image struct{ jpeg []byte }

// NewImage turns a JPEG, PNG or WebP file upright and scales it down. Only its
// pixels are kept, so the place, time and camera details are never sent.
func NewImage(file []byte) (*Image, error) {
	header, formatName, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("read the picture's size: %w", err)
	}
	if int64(header.Width)*int64(header.Height) > MaxMegapixels*1_000_000 {
		return nil, ErrTooManyPixels
	}
	format, known := imageFormats[formatName]
	if !known || header.Width == 0 || header.Height == 0 {
		return nil, errors.New("the picture is empty, or is not a JPEG, PNG or WebP")
	}

	decoding.Lock()
	defer decoding.Unlock()
	stored, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("decode the picture: %w", err)
	}
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, uprightAndSmall(stored, orientation(file, format)), &jpeg.Options{Quality: jpegQuality}); err != nil {
		return nil, fmt.Errorf("encode the picture: %w", err)
	}
	return &Image{encoded.Bytes()}, nil
}

// orientation is a file's Exif orientation, or zero.
func orientation(file []byte, format imagemeta.ImageFormat) (value uint16) {
	// A picture whose metadata is damaged is still worth reading as it is stored.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: format, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			value, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return value
}

// uprightSteps says how to show a picture of each Exif orientation: first swap its axes, then mirror it.
var uprightSteps = map[uint16]struct{ swapAxes, mirrorX, mirrorY bool }{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swapAxes: true},
	6: {swapAxes: true, mirrorX: true},
	7: {swapAxes: true, mirrorX: true, mirrorY: true},
	8: {swapAxes: true, mirrorY: true},
}

func uprightAndSmall(stored image.Image, orientation uint16) image.Image {
	width, height := float64(stored.Bounds().Dx()), float64(stored.Bounds().Dy())
	scale := min(1, math.Sqrt(maxSentPixels/(width*height)), maxSentSide/max(width, height))
	width, height = max(1, math.Round(width*scale)), max(1, math.Round(height*scale))

	// Each row gives one coordinate of the result, as multiples of the stored x and y and an offset.
	toX, toY := [3]float64{scale, 0, 0}, [3]float64{0, scale, 0}
	steps := uprightSteps[orientation]
	if steps.swapAxes {
		toX, toY = toY, toX
		width, height = height, width
	}
	if steps.mirrorX {
		toX = [3]float64{-toX[0], -toX[1], width}
	}
	if steps.mirrorY {
		toY = [3]float64{-toY[0], -toY[1], height}
	}

	result := image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
	// JPEG has no transparency, and dark text would vanish on black.
	draw.Draw(result, result.Rect, image.White, image.Point{}, draw.Src)
	draw.BiLinear.Transform(result, f64.Aff3{toX[0], toX[1], toX[2], toY[0], toY[1], toY[2]}, stored, stored.Bounds(), draw.Over, nil)
	return result
}
