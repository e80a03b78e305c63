package report

import (
	"bytes"
	"context"
	"fmt"
	"strings"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/requests"

	"github.com/holdpoint/holdpoint/internal/format/pdfsandbox"
)

const minPhotoBytes = 8 << 10 // smaller pictures are logos and signatures

func readPDF(ctx context.Context, data []byte) (document Document, err error) {
	err = pdfsandbox.Reading.Open(ctx, data, func(file pdfsandbox.Document) error {
		document, err = readPages(file)
		return err
	})
	return document, err
}

func readPages(file pdfsandbox.Document) (Document, error) {
	if file.Pages > MaxPages {
		return Document{}, fmt.Errorf("the PDF has over %d pages: %w", MaxPages, ErrTooLarge)
	}
	var document Document
	var pages []string
	for i := range file.Pages {
		page := file.Page(i + 1)
		words, err := file.GetPageText(&requests.GetPageText{Page: page})
		if err != nil {
			return Document{}, pdfsandbox.ErrDamaged
		}
		pages = append(pages, words.Text)
		document.Photos = append(document.Photos, photosOn(file, page)...)
	}
	if len(document.Photos) > MaxPhotos {
		return Document{}, fmt.Errorf("the PDF has over %d photos: %w", MaxPhotos, ErrTooLarge)
	}
	document.Text = strings.Join(pages, "\n")
	return document, nil
}

// photosOn returns a page's JPEGs as they were embedded. Any other picture can
// still be seen in the PDF itself, which is kept.
func photosOn(file pdfsandbox.Document, page requests.Page) [][]byte {
	var photos [][]byte
	objects, err := file.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: page})
	for i := 0; err == nil && i < objects.Count; i++ {
		object, err := file.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: page, Index: i})
		if err != nil {
			continue
		}
		kind, err := file.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object.PageObject})
		if err != nil || kind.Type != enums.FPDF_PAGEOBJ_IMAGE {
			continue
		}
		raw, err := file.FPDFImageObj_GetImageDataRaw(&requests.FPDFImageObj_GetImageDataRaw{ImageObject: object.PageObject})
		if err == nil && len(raw.Data) >= minPhotoBytes && bytes.HasPrefix(raw.Data, []byte("\xFF\xD8\xFF")) {
			photos = append(photos, bytes.Clone(raw.Data))
		}
	}
	return photos
}
