// Package pdfpage turns one page of a PDF into a picture, upright as a reader
// would show it.
package pdfpage

import (
	"bytes"
	"context"
	"fmt"
	"image/png"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/requests"

	"github.com/holdpoint/holdpoint/internal/format/pdfsandbox"
)

const (
	// MaxPixels is the longest side of a picture: 180 dots to the inch on an A1 sheet.
	MaxPixels = 6000
	// A smaller page needs no more than a printer gives it.
	maxDotsPerPoint = 300.0 / 72
)

// A Page is one page as a picture.
type Page struct {
	PNG           []byte
	Width, Height float64 // in points, after the page's own rotation
	Pages         int     // in the whole file
}

// Render draws a page, counted from 1.
func Render(ctx context.Context, data []byte, number int) (page Page, err error) {
	err = pdfsandbox.Drawing.Open(ctx, data, func(file pdfsandbox.Document) error {
		page, err = draw(file, number)
		return err
	})
	return page, err
}

func draw(file pdfsandbox.Document, number int) (Page, error) {
	if number < 1 || number > file.Pages {
		return Page{}, fmt.Errorf("the PDF has no page %d; its last is %d", number, file.Pages)
	}
	page := file.Page(number)
	size, err := file.GetPageSize(&requests.GetPageSize{Page: page})
	if err != nil || !(size.Width >= 1 && size.Height >= 1) {
		return Page{}, pdfsandbox.ErrDamaged
	}
	dots := min(maxDotsPerPoint, MaxPixels/max(size.Width, size.Height))
	drawn, err := file.RenderPageInPixels(&requests.RenderPageInPixels{
		Page: page, Width: max(int(size.Width*dots), 1), Height: max(int(size.Height*dots), 1),
		RenderFlags: enums.FPDF_RENDER_FLAG_ANNOT, // mark-ups and revision clouds are part of the sheet
	})
	if err != nil {
		return Page{}, pdfsandbox.ErrDamaged
	}
	defer drawn.Cleanup()
	var picture bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&picture, drawn.Result.RenderedImage); err != nil {
		return Page{}, err
	}
	return Page{PNG: picture.Bytes(), Width: size.Width, Height: size.Height, Pages: file.Pages}, nil
}
