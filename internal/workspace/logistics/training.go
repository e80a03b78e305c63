package logistics

import (
	"embed"
	"errors"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/format/board"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

//go:embed training/*.csv
var training embed.FS

type added struct {
	Shifts []string `json:"shifts"`
}

func addTraining(c *action.Call, _ action.None) (added, error) {
	existing, listErr := Shifts.List(c, item.Query{})
	files, readErr := training.ReadDir("training")
	if err := errors.Join(listErr, readErr); err != nil {
		return added{}, err
	}
	var result added
	for _, entry := range files {
		data, err := training.ReadFile("training/" + entry.Name())
		if err != nil {
			return added{}, err
		}
		file, err := board.Read(entry.Name(), data, table.Options{})
		if err != nil {
			return added{}, err
		}
		if slices.ContainsFunc(existing, func(s *shiftItem) bool { return s.Body.isTraining() && s.Body.Board.Title == file.Board.Title }) {
			continue
		}
		made, err := createBoard(c, boardInput{file.Board})
		if err != nil {
			return added{}, err
		}
		result.Shifts = append(result.Shifts, made.Shift)
	}
	return result, nil
}
