// Package pdfpage turns one page of a PDF into a picture, upright as a reader
// would show it. The PDF is opened in a sandbox with no access to the disk or
// the network, and with limits on its memory and time.
package pdfpage

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/png"
	"io"
	"sync"
	"time"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

const (
	// MaxPixels is the longest side of a picture: 180 dots to the inch on an A1 sheet.
	MaxPixels = 6000
	// A smaller page needs no more than a printer gives it.
	maxDotsPerPoint = 300.0 / 72

	timeout     = 3 * time.Minute
	memoryPages = 1 << 30 >> 16
)

var errDamaged = errors.New("the PDF is damaged, cut off or too complex to draw; print it to PDF again")

// A Page is one page as a picture.
type Page struct {
	PNG           []byte
	Width, Height float64 // in points, after the page's own rotation
	Pages         int     // in the whole file
}

// sandbox lets one page be drawn at a time, which bounds the memory taken.
var sandbox = make(chan struct{}, 1)

// compiled keeps the renderer's machine code, which takes seconds to make.
var compiled = sync.OnceValue(wazero.NewCompilationCache)

// IsPDF reports whether data starts as a PDF does. Readers allow a short preamble.
func IsPDF(data []byte) bool { return bytes.Contains(data[:min(len(data), 1024)], []byte("%PDF-")) }

// Render draws a page, counted from 1.
func Render(ctx context.Context, data []byte, number int) (Page, error) {
	select {
	case sandbox <- struct{}{}:
		defer func() { <-sandbox }()
	case <-ctx.Done():
		return Page{}, ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	runtime := wazero.NewRuntimeConfig().WithCompilationCache(compiled()).WithMemoryLimitPages(memoryPages).
		WithCloseOnContextDone(true).WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling)
	pool, err := webassembly.Init(webassembly.Config{
		Context: ctx, MaxTotal: 1, RuntimeConfig: runtime, Stdout: io.Discard, Stderr: io.Discard,
		FSConfig: wazero.NewFSConfig(), // left nil, it would mount the host's disk
	})
	if err != nil {
		return Page{}, fmt.Errorf("the PDF renderer did not start: %w", err)
	}
	defer func() { _ = pool.Close() }() // frees the instance and its document too
	renderer, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return Page{}, fmt.Errorf("the PDF renderer did not start: %w", err)
	}
	return draw(renderer, data, number)
}

func draw(renderer pdfium.Pdfium, data []byte, number int) (Page, error) {
	opened, err := renderer.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, pdferrors.ErrPassword) {
		return Page{}, errors.New("the PDF has a password; save it without one")
	} else if err != nil {
		return Page{}, errDamaged
	}
	count, err := renderer.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
	if err != nil {
		return Page{}, errDamaged
	}
	if number < 1 || number > count.PageCount {
		return Page{}, fmt.Errorf("the PDF has no page %d; its last is %d", number, count.PageCount)
	}
	page := requests.Page{ByIndex: &requests.PageByIndex{Document: opened.Document, Index: number - 1}}
	size, err := renderer.GetPageSize(&requests.GetPageSize{Page: page})
	if err != nil || !(size.Width >= 1 && size.Height >= 1) {
		return Page{}, errDamaged
	}
	dots := min(maxDotsPerPoint, MaxPixels/max(size.Width, size.Height))
	drawn, err := renderer.RenderPageInPixels(&requests.RenderPageInPixels{
		Page: page, Width: max(int(size.Width*dots), 1), Height: max(int(size.Height*dots), 1),
		RenderFlags: enums.FPDF_RENDER_FLAG_ANNOT, // mark-ups and revision clouds are part of the sheet
	})
	if err != nil {
		return Page{}, errDamaged
	}
	defer drawn.Cleanup()
	var picture bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&picture, drawn.Result.RenderedImage); err != nil {
		return Page{}, err
	}
	return Page{PNG: picture.Bytes(), Width: size.Width, Height: size.Height, Pages: count.PageCount}, nil
}
