// Package schedfile reads a schedule from whatever file a scheduler has: XER,
// P6 XML, MS Project XML, or a list of activities in CSV or XLSX. It tells them
// apart by content, in any encoding, and writes the first three.
package schedfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/mspdi"
	"github.com/holdpoint/holdpoint/internal/format/pmxml"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/format/text"
	"github.com/holdpoint/holdpoint/internal/format/xer"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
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

// A ChoiceError says that the user must pick one of a file's projects.
type ChoiceError struct {
	Asked    string
	Projects []schedkit.Project
}

func (e *ChoiceError) Error() string {
	const most = 40
	var names []string
	for _, project := range e.Projects[:min(len(e.Projects), most)] {
		names = append(names, fmt.Sprintf("%q", project.Code))
	}
	if e.Asked != "" {
		return fmt.Sprintf("the file has no project %.60q; it holds %s", e.Asked, strings.Join(names, ", "))
	}
	return fmt.Sprintf("the file holds %d projects; choose one of %s", len(e.Projects), strings.Join(names, ", "))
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
	err := f.open(name, data, options.Encoding)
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

// compoundFile begins an MS Project file, and an old Excel or Word one.
const compoundFile = "\xd0\xcf\x11\xe0"

func (f *File) open(name string, data []byte, encoding string) error {
	f.Format = List
	switch isCompound := bytes.HasPrefix(data, []byte(compoundFile)); {
	case len(data) > MaxBytes:
		return ErrTooLarge
	case len(bytes.TrimSpace(data)) == 0:
		return errors.New("the file is empty")
	case isCompound && !bytes.Contains(data, []byte("W\x00o\x00r\x00k\x00b\x00o\x00o\x00k\x00")), isCompound && strings.HasSuffix(strings.ToLower(name), ".mpp"):
		return errors.New("this is an .mpp file or another Office document, which cannot be read; in MS Project choose File, Save As, XML Format (*.xml), and bring that file")
	case isCompound || bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return nil
	}
	decoded, err := decode(data, encoding)
	if err != nil {
		return err
	}
	f.Encoding, f.guessed = decoded.Encoding, decoded.Guessed
	switch start := strings.TrimSpace(decoded.Texts[0]); {
	case xer.Is(start):
		f.Format = XER
		f.document, err = xer.Parse(decoded.Texts...)
	case strings.HasPrefix(start, "<"):
		err = f.openXML(strings.Join(decoded.Texts, ""))
	case strings.HasPrefix(start, "ISO-10303-21"):
		err = errors.New("this is an IFC model, not a schedule; " + accepted)
	case strings.HasPrefix(start, "%PDF"):
		err = errors.New("this is a PDF, which holds no logic; " + accepted)
	case text.LooksBinary(start):
		err = errors.New("this is not a schedule; " + accepted)
	}
	return err
}

const accepted = "bring an XER, P6 XML or MS Project XML file, or a list of activities as CSV or XLSX"

// decode believes an XML declaration only when the bytes are not UTF-8, since
// an editor that converts a file leaves the declaration as it was.
func decode(data []byte, encoding string) (text.Blocks, error) {
	head := data[:min(len(data), 100)]
	if _, rest, declared := bytes.Cut(head, []byte("encoding=")); encoding == "" && declared && bytes.HasPrefix(head, []byte("<?xml")) && !utf8.Valid(data) {
		label, _, _ := strings.Cut(strings.ReplaceAll(strings.TrimLeft(string(rest), `"'`), "'", `"`), `"`)
		if decoded, err := text.DecodeBlocks(data, label); err == nil && !strings.HasPrefix(strings.ToLower(label), "utf") {
			return decoded, nil
		}
	}
	return text.DecodeBlocks(data, encoding)
}

func (f *File) openXML(content string) error {
	root, err := xmltree.Parse(content)
	switch {
	case err != nil:
		return err
	case root.Name == pmxml.Root || root.Name == "BusinessObjects":
		f.Format, f.document = PMXML, pmxml.Open(root)
	case root.Name == mspdi.Root && (root.Child("Tasks") != nil || root.Child("Calendars") != nil):
		f.Format, f.document = MSPDI, mspdi.Open(root)
	default:
		return fmt.Errorf("this XML file begins with <%.40s> and is not a schedule; %s", root.Name, accepted)
	}
	return nil
}

// choose finds the project asked for, or the only one that was exported for its own sake.
func choose(projects []schedkit.Project, asked string) (string, error) {
	if len(projects) == 0 {
		return "", errors.New("the file holds no project; in P6, export a project and not only resources or roles")
	}
	tests := []func(schedkit.Project) bool{
		func(p schedkit.Project) bool { return p.Key == asked },
		func(p schedkit.Project) bool { return strings.EqualFold(p.Code, asked) },
		func(p schedkit.Project) bool { return strings.EqualFold(p.Name, asked) },
	}
	if asked == "" {
		tests = []func(schedkit.Project) bool{
			func(schedkit.Project) bool { return true },
			func(p schedkit.Project) bool { return p.Role == "" },
			func(p schedkit.Project) bool { return p.Role == "" && p.Activities > 0 },
		}
	}
	for _, test := range tests {
		if fit := slices.DeleteFunc(slices.Clone(projects), func(p schedkit.Project) bool { return !test(p) }); len(fit) == 1 {
			return fit[0].Key, nil
		}
	}
	return "", &ChoiceError{Asked: asked, Projects: projects}
}
