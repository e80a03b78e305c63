package schedfile

import (
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/mspdi"
	"github.com/holdpoint/holdpoint/internal/format/pmxml"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xer"
)

// An Export is a written file.
type Export struct {
	Data []byte
	// Lost says what the format could not carry, and gives examples of what that moves.
	Lost []string
	// Drifts lists all that it moves.
	Drifts []Drift
}

// Extension returns the ending of a file name in this format.
func (f Format) Extension() string {
	if f == XER {
		return ".xer"
	}
	return ".xml"
}

// Write writes a computed schedule.
//
// Source, if not nil, is the file whose schedule r is, with or without changes
// added. In the same format all else in it is kept; it is used up by the call.
func Write(format Format, r *cpm.Result, source *File) (*Export, error) {
	var notes schedkit.Notes
	var base *cpm.Schedule
	var document schedkit.Document
	charset := "windows-1252"
	switch {
	case source != nil && source.Format == format && format != List:
		base, document, charset = source.Schedule, source.document, source.Encoding
	case format == XER:
		document = xer.New(r.Schedule.Now())
	case format == PMXML:
		document = pmxml.New()
	case format == MSPDI:
		document = mspdi.New()
	default:
		return nil, fmt.Errorf("%.20q cannot be written; choose xer, pmxml or mspdi", format)
	}
	if base == nil && source != nil && source.Format != List {
		notes.Add("Only the WBS, calendars, activities, logic and progress are carried into another format. " +
			"Resources, costs, codes, user fields, notes, baselines and other projects are not.")
	}
	if err := document.Write(base, r, &notes); err != nil {
		return nil, err
	}
	export := &Export{Data: []byte(document.Text())}
	if format == XER {
		export.Data, charset = encode(export.Data, charset, &notes)
	} else {
		charset = "utf-8"
	}
	options := Options{Encoding: charset}
	if base != nil {
		options.Project = base.Key
	}
	drifts, err := readBack(export.Data, options, r, &notes)
	if err != nil {
		return nil, fmt.Errorf("the written file does not read back: %w", err)
	}
	export.Lost, export.Drifts = notes.List(), drifts
	return export, nil
}

// encode puts an XER into the code page that P6 will expect, if that has all its letters.
func encode(data []byte, charset string, notes *schedkit.Notes) ([]byte, string) {
	codePage, err := htmlindex.Get(charset)
	if err != nil || strings.HasPrefix(strings.ToLower(charset), "utf") {
		codePage, charset = encoding.Nop, "utf-8"
	}
	encoded, err := codePage.NewEncoder().Bytes(data)
	if err != nil {
		notes.Add("Some letters are not in %s, so the file is in UTF-8; P6 may show them wrongly.", charset)
		return data, "utf-8"
	}
	return encoded, charset
}
