package lookahead

import (
	"errors"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/format/report"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/imports"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "preview_register",
		Description: "Show how an uploaded CSV or XLSX register would be read: its kind, which header feeds which column, what each status means, and the rows that cannot be placed. It stores nothing. Only a person imports, since a register can accept work.",
		Roles:       planners,
		Pages:       onBoard,
		Region:      "registers",
	}, previewRegister)
	action.Define(Module, action.Spec{
		Name:        "import_register",
		Description: "Import a CSV or XLSX register. Its mapping is remembered, and importing it again changes nothing.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       planners,
		Pages:       onBoard,
		Region:      "registers",
	}, importRegister)
}

type fileInput struct {
	File     string                       `json:"file" maxLength:"100" doc:"An uploaded CSV or XLSX file."`
	Register register.Kind                `json:"register,omitempty" enum:"packages,drawings,inspections,submittals,rfis,deliveries,constraints,acceptances,reports" doc:"Told from the file if left out."`
	Options  table.Options                `json:"options,omitzero"`
	Statuses map[string]readiness.Outcome `json:"statuses,omitempty" doc:"What this project means by a status: met, met_with_notes, pending, not_met or withdrawn."`
}

// refuseFile turns any reader's complaint into a refusal.
func refuseFile(name string, err error) error {
	switch {
	case err == nil || errors.As(err, new(*table.Error)):
		return imports.Refuse(err, "options.")
	case errors.Is(err, report.ErrTooLarge):
		return refusal.New(refusal.TooLarge, "%s: %v.", name, err)
	default:
		return refusal.New(refusal.InvalidInput, "%s: %v.", name, err)
	}
}

func openBook(c *action.Call, in fileInput) (*table.Book, error) {
	upload, err := c.Upload(in.File)
	if err != nil {
		return nil, err
	}
	book, err := table.Open(upload.Name, upload.Data, in.Options)
	return book, refuseFile(upload.Name, err)
}

// A RegisterPreview is what an import would make of a file.
type RegisterPreview struct {
	Register register.Kind     `json:"register,omitempty" doc:"Absent if the file does not show which it is."`
	Found    []register.Kind   `json:"found" doc:"Every register that the file seems to hold."`
	Table    table.Preview     `json:"table"`
	Statuses []register.Status `json:"statuses"`
	Notes    []string          `json:"notes"`
	Unplaced []Unplaced        `json:"unplaced"`
	More     int               `json:"more_unplaced,omitempty"`
}

func previewRegister(c *action.Call, in fileInput) (RegisterPreview, error) {
	book, err := openBook(c, in)
	if err != nil {
		return RegisterPreview{}, err
	}
	preview := RegisterPreview{Found: register.Detect(book)}
	if in.Register == "" && len(preview.Found) == 0 {
		preview.Table.Problem = "Neither the file's name nor its headers say which register it is."
		preview.Table.Option = "register"
		return preview, nil
	}
	if in.Register == "" {
		in.Register = preview.Found[0]
	}
	r, err := planReading(c, book, in)
	if err != nil {
		return preview, err
	}
	preview.Register, preview.Table = r.kind, r.preview()
	if preview.Table.Problem != "" {
		return preview, nil
	}
	read, err := r.read()
	if err != nil {
		return preview, err
	}
	t, err := newIntake(c, nil)
	if err != nil {
		return preview, err
	}
	t.listUnplaced(read)
	preview.Statuses = read.Statuses
	preview.Notes = read.Notes
	preview.Unplaced = t.result.Unplaced
	preview.More = t.result.More
	return preview, nil
}

func importRegister(c *action.Call, in fileInput) (Imported, error) {
	book, err := openBook(c, in)
	if err != nil {
		return Imported{}, err
	}
	r, err := planReading(c, book, in)
	if err != nil {
		return Imported{}, err
	}
	read, err := r.read()
	if err != nil {
		return Imported{}, err
	}
	source, err := fileSource(c, r.kind)
	if err != nil {
		return Imported{}, err
	}
	r.rememberIn(&source.Body)
	result, err := takeRegister(c, source, read)
	source.Body.Disconnected = false
	verify(c, source, c.Now, book.File)
	c.Note("Imported %s: %d new, %d unchanged, %d not placed", book.File, result.Added, result.Unchanged, len(result.Unplaced)+result.More)
	return result, err
}
