// Package schedkit holds what the readers and writers of schedule files share:
// the list of a file's projects, notes on what was assumed, and the reading of
// dates and numbers however they were saved.
package schedkit

import (
	"fmt"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// A Project is an entry in a file's list of projects.
type Project struct {
	Key        string        `json:"key"`
	Code       string        `json:"code"`
	Name       string        `json:"name"`
	Activities int           `json:"activities"`
	DataDate   calendar.Time `json:"data_date,omitempty"`
	// Baseline is the key of the project that this one is measured against.
	Baseline string `json:"baseline,omitempty"`
	// Role is empty for a project that was exported for its own sake.
	Role Role `json:"role,omitempty" enum:"baseline,linked"`
}

// Role is why a project came along with another.
type Role string

// The roles.
const (
	Baseline Role = "baseline" // a saved copy of another project
	Linked   Role = "linked"   // only the far end of a link
)

// A Document is a parsed schedule file, with all that it held.
type Document interface {
	Projects() []Project
	// Read returns one project, and notes what it assumed or left out.
	Read(key string, values *Values, notes *Notes) (*cpm.Schedule, error)
	// Write enters a computed schedule. Base is what Read returned before the
	// changes, or nil to add the schedule to an empty document.
	Write(base *cpm.Schedule, r *cpm.Result, notes *Notes) error
	// Text returns the whole file.
	Text() string
}

// Notes collects remarks for the user. Those of one kind are cut short, with a count.
type Notes struct {
	kinds []string
	lines map[string][]string
	count map[string]int
}

const notesOfAKind = 8

// Add makes a note. Its format is its kind.
func (n *Notes) Add(format string, args ...any) {
	if n.count == nil {
		n.count, n.lines = map[string]int{}, map[string][]string{}
	}
	if n.count[format]++; n.count[format] == 1 {
		n.kinds = append(n.kinds, format)
	}
	if n.count[format] <= notesOfAKind {
		n.lines[format] = append(n.lines[format], fmt.Sprintf(format, args...))
	}
}

// List returns the notes, grouped by kind.
func (n *Notes) List() []string {
	list := []string{}
	for _, kind := range n.kinds {
		list = append(list, n.lines[kind]...)
		if more := n.count[kind] - notesOfAKind; more > 0 {
			list[len(list)-1] += fmt.Sprintf(" The same goes for %d more.", more)
		}
	}
	return list
}

// CrewsNote is the note for an activity that is written without the resources that set its dates.
const CrewsNote = "%s runs on its resources' calendars; it is written on the calendar of the one that works longest."

// Usable returns d, or the standard week with a note if d has no working time
// or could not be read.
func Usable(d calendar.Definition, fault error, notes *Notes) calendar.Definition {
	if fault == nil && d.HasWork() {
		if d.WeekLength() == 0 {
			notes.Add("The calendar %q works only on single dates; outside them Monday to Friday is used.", d.Name)
		}
		return d
	}
	reason := "has no working time"
	if fault != nil {
		reason = "could not be read (" + fault.Error() + ")"
	}
	notes.Add("The calendar %q %s, so Monday to Friday, 08:00 to 17:00, is used.", d.Name, reason)
	standard := calendar.Standard()
	standard.Key, standard.Name, standard.Exceptions = d.Key, d.Name, d.Exceptions
	return standard
}

// UniqueCodes gives a suffix to each activity whose code is missing or repeats another's.
func UniqueCodes(s *cpm.Schedule, notes *Notes) {
	seen := make(map[string]int, len(s.Activities))
	for i := range s.Activities {
		a := &s.Activities[i]
		if a.Code == "" {
			a.Code = a.Key
		}
		code := a.Code
		for seen[a.Code] > 0 {
			seen[code]++
			a.Code = fmt.Sprintf("%s~%d", code, seen[code])
		}
		if a.Code != code {
			notes.Add("The activity ID %s is used more than once; a repeat is called %s.", code, a.Code)
		}
		seen[a.Code]++
	}
}

// SameInputs reports whether the parts of an activity that a change can edit are as they were.
func SameInputs(a, b *cpm.Activity) bool {
	return a.Remaining == b.Remaining && a.Original == b.Original && a.Constraints == b.Constraints &&
		a.ExpectedFinish == b.ExpectedFinish && a.Suspend == b.Suspend && a.Resume == b.Resume
}
