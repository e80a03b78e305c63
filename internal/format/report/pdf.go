package report

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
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
	pdfTimeout     = time.Minute
	pdfMemoryPages = 512 << 20 >> 16
	minPhotoBytes  = 8 << 10 // smaller pictures are logos and signatures
)

var errDamaged = errors.New("the PDF is damaged or too complex to read; print it to PDF again, or paste its text")

// sandboxes bounds the memory that readers take together.
var sandboxes = make(chan struct{}, 2)

func readPDF(ctx context.Context, data []byte) (Document, error) {
	select {
	case sandboxes <- struct{}{}:
		defer func() { <-sandboxes }()
	case <-ctx.Done():
		return Document{}, ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, pdfTimeout)
	defer cancel()
	// The interpreter starts several times faster than the compiler, and a report is small.
	runtime := wazero.NewRuntimeConfigInterpreter().WithMemoryLimitPages(pdfMemoryPages).WithCloseOnContextDone(true).
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling)
	pool, err := webassembly.Init(webassembly.Config{
		Context: ctx, MaxTotal: 1, RuntimeConfig: runtime, Stdout: io.Discard, Stderr: io.Discard,
		FSConfig: wazero.NewFSConfig(), // left nil, it would mount the host's disk
	})
	if err != nil {
		return Document{}, fmt.Errorf("the PDF reader did not start: %w", err)
	}
	defer func() { _ = pool.Close() }() // frees the instance and its document too
	reader, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return Document{}, fmt.Errorf("the PDF reader did not start: %w", err)
	}
	return readPages(reader, data)
}

func readPages(reader pdfium.Pdfium, data []byte) (Document, error) {
	opened, err := reader.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, pdferrors.ErrPassword) {
		return Document{}, errors.New("the PDF has a password; save it without one")
	} else if err != nil {
		return Document{}, errDamaged
	}
	count, err := reader.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
	if err != nil {
		return Document{}, errDamaged
	}
	if count.PageCount > MaxPages {
		return Document{}, fmt.Errorf("the PDF has over %d pages: %w", MaxPages, ErrTooLarge)
	}
	var document Document
	var pages []string
	for i := range count.PageCount {
		page := requests.Page{ByIndex: &requests.PageByIndex{Document: opened.Document, Index: i}}
		words, err := reader.GetPageText(&requests.GetPageText{Page: page})
		if err != nil {
			return Document{}, errDamaged
		}
		pages = append(pages, words.Text)
		document.Photos = append(document.Photos, photosOn(reader, page)...)
	}
	if len(document.Photos) > MaxPhotos {
		return Document{}, fmt.Errorf("the PDF has over %d photos: %w", MaxPhotos, ErrTooLarge)
	}
	document.Text = strings.Join(pages, "\n")
	return document, nil
}

// photosOn returns a page's JPEGs as they were embedded. Any other picture can
// still be seen in the PDF itself, which is kept.
func photosOn(reader pdfium.Pdfium, page requests.Page) [][]byte {
	var photos [][]byte
	objects, err := reader.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: page})
	for i := 0; err == nil && i < objects.Count; i++ {
		object, err := reader.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: page, Index: i})
		if err != nil {
			continue
		}
		kind, err := reader.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object.PageObject})
		if err != nil || kind.Type != enums.FPDF_PAGEOBJ_IMAGE {
			continue
		}
		raw, err := reader.FPDFImageObj_GetImageDataRaw(&requests.FPDFImageObj_GetImageDataRaw{ImageObject: object.PageObject})
		if err == nil && len(raw.Data) >= minPhotoBytes && bytes.HasPrefix(raw.Data, []byte("\xFF\xD8\xFF")) {
			photos = append(photos, bytes.Clone(raw.Data))
		}
	}
	return photos
}
