package table

import (
	"errors"
	"slices"
)

// A Preview shows a person how a file would be read, before it is.
type Preview struct {
	Sheets     []string `json:"sheets,omitempty"`
	Sheet      string   `json:"sheet,omitempty"`
	Encoding   string   `json:"encoding,omitempty"`
	HeaderLine int      `json:"header_line"`
	Headers    []string `json:"headers"`
	Columns    []Match  `json:"columns"`
	Unused     []string `json:"unused,omitempty" doc:"Headers that feed no column"`
	Rows       int      `json:"rows"`
	Notes      []string `json:"notes,omitempty"`
	Problem    string   `json:"problem,omitempty" doc:"Why the file cannot be read as it stands"`
	Option     string   `json:"option,omitempty" doc:"The option that settles the problem"`
}

// A Match is a wanted column and the header that feeds it, if any.
type Match struct {
	Key      string   `json:"key"`
	Label    string   `json:"label"`
	Required bool     `json:"required,omitempty"`
	Header   string   `json:"header,omitempty"`
	Samples  []string `json:"samples,omitempty"`
}

const previewSamples = 3

// Preview reports what [Book.Table] would do. What would make it fail is given
// in Problem, beside all that a person needs to put it right.
func (b *Book) Preview(columns []Column, options Options) Preview {
	preview := Preview{Encoding: b.Encoding, Headers: []string{}, Columns: []Match{}}
	if b.IsWorkbook() {
		preview.Sheets = b.sheetNames()
	}
	t, err := b.bind(columns, options)
	if fault, ok := errors.AsType[*Error](err); ok {
		preview.Problem, preview.Option = fault.Error(), fault.Option
	}
	if t == nil {
		return preview
	}
	preview.Sheet, preview.HeaderLine, preview.Headers = t.Sheet, t.HeaderLine, t.Headers
	preview.Rows, preview.Notes, preview.Unused = len(t.Rows), t.Notes, slices.Clone(t.Headers)
	for _, column := range columns {
		match := Match{Key: column.Key, Label: column.label(), Required: column.Required, Header: t.Header(column.Key)}
		for i := 0; match.Header != "" && i < len(t.Rows) && len(match.Samples) < previewSamples; i++ {
			if sample := t.Rows[i].Text(column.Key); sample != "" {
				match.Samples = append(match.Samples, excerpt(sample))
			}
		}
		preview.Unused = slices.DeleteFunc(preview.Unused, func(header string) bool { return header == match.Header })
		preview.Columns = append(preview.Columns, match)
	}
	return preview
}

// Fit scores how well the book's headers suit the columns, for telling kinds of
// table apart. It is 0 when a required column is missing.
func (b *Book) Fit(columns []Column, options Options) int {
	found, _, err := b.choose(newMatcher(columns, options.Mapping), options.Sheet)
	if err != nil {
		return 0
	}
	for i, column := range columns {
		if _, ok := found.found[i]; column.Required && !ok {
			return 0
		}
	}
	return len(found.found)
}
