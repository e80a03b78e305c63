package lookahead

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
)

// A programme is the project's schedule, as far as packages need it.
type programme struct{}

// An activity is a schedule activity's dates.
type activity struct{ Start, Finish, Baseline time.Time }

func loadProgramme(*action.Call) (programme, error) { return programme{}, nil }

func (programme) activity(string) (activity, bool) { return activity{}, false }

func (programme) successors(string) []string { return nil }
