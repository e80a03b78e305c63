// Package schedfile reads a schedule from whatever file a scheduler has: XER,
// P6 XML, MS Project XML, or a list of activities in CSV or XLSX. It tells them
// apart by content, in any encoding, and writes the first three.
package schedfile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/format/text"
)

// MaxBytes is the size of the largest file that is read.
const MaxBytes = 256 << 20

// ErrTooLarge is the cause when a file is over MaxBytes.
var ErrTooLarge = fmt.Errorf("the file is over the limit of %d MB", MaxBytes>>20)

// Format is a kind of schedule file.
type Format string

// The formats. A List is only read.
const (
	XER   Format = "xer"
	PMXML Format = "pmxml"
	MSPDI Format = "mspdi"
	List  Format = "list"
)

// Options settle what a file leaves open.
type Options struct {
	Project     string            `json:"project,omitempty" maxLength:"200" doc:"Which of several projects in the file: its ID, name or key."`
	Encoding    string            `json:"encoding,omitempty" maxLength:"40" doc:"The file's encoding, such as windows-1251. By default it is detected."`
	DateOrder   table.DateOrder   `json:"date_order,omitempty" enum:"dmy,mdy,ymd" doc:"How to read a date such as 03/04/27."`
	DecimalMark table.DecimalMark `json:"decimal_mark,omitempty" enum:"point,comma" doc:"How to read a number such as 1.234 in an activity list."`
	DataDate    calendar.Time     `json:"data_date,omitempty" doc:"For an activity list: the date up to which progress is reported, or the start if it has no dates."`
	WorkDays    int               `json:"work_days,omitempty" minimum:"0" maximum:"7" doc:"For an activity list: days worked a week, from Monday. The default is 5."`
}

// A File is what was read.
type File struct {
	Format   Format
	Encoding string
	Projects []schedkit.Project
	Schedule *cpm.Schedule
	// Notes say what was assumed or left out.
	Notes []string

	document schedkit.Document
	guessed  bool // the encoding
}

// Baseline returns the key of the schedule's baseline, if the file holds that too.
func (f *File) Baseline() string {
	for _, own := range f.Projects {
		if own.Key == f.Schedule.Key && own.Baseline != own.Key &&
			slices.ContainsFunc(f.Projects, func(p schedkit.Project) bool { return p.Key == own.Baseline }) {
			return own.Baseline
		}
	}
	return ""
}

// Read reads one project. If the file has several and the options name none,
// the error is a *ChoiceError. The name is used in messages only. The result
// shares memory with data, which must not change afterwards.
func Read(name string, data []byte, options Options) (*File, error) {
	f := &File{}
	var notes schedkit.Notes
	err := f.read(name, data, options, &notes)
	if err != nil && !errors.As(err, new(*table.Error)) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	if err != nil {
		return nil, err
	}
	f.Notes = notes.List()
	return f, nil
}

func (f *File) read(name string, data []byte, options Options, notes *schedkit.Notes) error {
	data, err := unpack(data)
	if err == nil {
		err = f.open(name, data, options.Encoding)
	}
	if err != nil {
		return err
	}
	if f.Format == List {
		f.Schedule, err = readList(name, data, options, notes)
		return err
	}
	f.Projects = f.document.Projects()
	key, err := choose(f.Projects, options.Project)
	if err == nil {
		f.Schedule, err = f.document.Read(key, &schedkit.Values{Order: options.DateOrder}, notes)
	}
	if err == nil && f.guessed && !namesAreASCII(f.Schedule) {
		notes.Add("The file does not state its encoding, and was read as %s. If names look wrong, choose another.", f.Encoding)
	}
	return err
}

func namesAreASCII(s *cpm.Schedule) bool {
	ascii := text.IsASCII(s.Name)
	for i := range s.WBS {
		ascii = ascii && text.IsASCII(s.WBS[i].Name)
	}
	for i := range s.Activities {
		ascii = ascii && text.IsASCII(s.Activities[i].Name)
	}
	return ascii
}
