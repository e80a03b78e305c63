package logistics

import (
	"errors"
	"path"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/format/board"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/site/imports"
)

type fileInput struct {
	File    string        `json:"file" maxLength:"64" doc:"The hash that the upload gave."`
	Options table.Options `json:"options,omitzero"`
}

// A Reading is what was made of a board's file.
type Reading struct {
	Board   *sequence.Board `json:"board,omitempty"`
	Notes   []string        `json:"notes,omitempty"`
	Skipped []table.Skip    `json:"skipped,omitempty"`
	Problem string          `json:"problem,omitempty" doc:"Why the file cannot be read as it stands."`
	Option  string          `json:"option,omitempty" doc:"The option that may settle the problem."`
	// Table shows which header feeds which column of the deliveries.
	Table table.Preview `json:"table"`
}

func readFile(c *action.Call, in fileInput) (action.Upload, board.File, error) {
	upload, err := c.Upload(in.File)
	if err != nil {
		return upload, board.File{}, err
	}
	in.Options.Location = c.Location()
	file, err := board.Read(upload.Name, upload.Data, in.Options)
	if file.Board.Title == "" {
		file.Board.Title = strings.TrimSuffix(upload.Name, path.Ext(upload.Name))
	}
	return upload, file, err
}

func previewFile(c *action.Call, in fileInput) (Reading, error) {
	upload, file, err := readFile(c, in)
	fault, isFault := errors.AsType[*table.Error](err)
	if err != nil && !isFault {
		return Reading{}, err
	}
	reading := Reading{
		Board:   &file.Board,
		Notes:   file.Notes,
		Skipped: file.Skipped,
		Table:   board.Preview(upload.Name, upload.Data, in.Options),
	}
	if isFault {
		reading.Board, reading.Problem, reading.Option = nil, fault.Error(), fault.Option
	}
	return reading, nil
}

type importInput struct {
	fileInput
	Title string `json:"title,omitempty" maxLength:"200" doc:"In place of the file's."`
	Date  string `json:"date,omitempty" maxLength:"10" doc:"In place of the file's, as 2027-03-15."`
}

type imported struct {
	Shift      string       `json:"shift"`
	Deliveries int          `json:"deliveries"`
	Notes      []string     `json:"notes,omitempty"`
	Skipped    []table.Skip `json:"skipped,omitempty"`
}

func importBoard(c *action.Call, in importInput) (imported, error) {
	_, file, err := readFile(c, in.fileInput)
	if err != nil {
		return imported{}, imports.Refuse(err, "options.")
	}
	if in.Title != "" {
		file.Board.Title = in.Title
	}
	if in.Date != "" {
		file.Board.Date = in.Date
	}
	made, err := createBoard(c, boardInput{file.Board})
	return imported{made.Shift, len(file.Board.Jobs), file.Notes, file.Skipped}, err
}
