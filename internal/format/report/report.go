// Package report reads a daily report that comes as a text file or a PDF.
package report

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/format/pdfsandbox"
	"github.com/holdpoint/holdpoint/internal/format/text"
)

// Limits on one report.
const (
	MaxTextBytes = 200_000
	MaxPages     = 50
	MaxPhotos    = 20
)

// ErrTooLarge is wrapped by the error for a report past a limit.
var ErrTooLarge = errors.New("split it into one report a day")

// A Document is what a report file holds.
type Document struct {
	Text   string
	Photos [][]byte // the JPEGs placed in a PDF
}

// Read tells the format from the content. Its errors are fit to show to a user.
func Read(ctx context.Context, data []byte) (Document, error) {
	var document Document
	if pdfsandbox.IsPDF(data) {
		var err error
		if document, err = readPDF(ctx, data); err != nil {
			return Document{}, err
		}
	} else if document.Text = text.Decode(data).Text; text.LooksBinary(document.Text) {
		return Document{}, errors.New("this is neither plain text nor a PDF; save the report as one of those")
	}
	document.Text = strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "").Replace(document.Text))
	switch {
	case len(document.Text) > MaxTextBytes:
		return Document{}, fmt.Errorf("the report has over %d bytes of text: %w", MaxTextBytes, ErrTooLarge)
	case document.Text == "":
		return Document{}, errors.New("the report has no text; if it is a scan, type what it says and attach it as a photo")
	}
	return document, nil
}
