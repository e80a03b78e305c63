package register

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// IsTableFile reports whether a file in a folder should be read as a register.
// Hidden files and a spreadsheet's lock files are not.
func IsTableFile(name string) bool {
	extensions := []string{".csv", ".tsv", ".xlsx", ".xlsm", ".xls"}
	return !strings.HasPrefix(name, ".") && !strings.HasPrefix(name, "~$") && slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// ReadFile reads one byte past the size limit at most, which is enough to be refused.
func ReadFile(folder fs.FS, name string) ([]byte, error) {
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, table.MaxBytes+1))
	return data, errors.Join(err, file.Close())
}

// A Folder is the registers of one directory, ready for the gate.
type Folder struct {
	Facts readiness.Facts
	Notes []string // what was assumed, skipped or could not be placed

	now      time.Time
	packages map[string]string // the file that lists each
	named    []mention
	kinds    map[Kind]bool
}

// A mention is a row's use of a package id.
type mention struct {
	file string
	line int
	id   string
}

// ReadFolder reads every register in a folder. One unreadable row fails it all,
// since that row might be the one that blocks a package. A row with no date
// received counts from the day it happened, and one with no dates from now.
func ReadFolder(folder fs.FS, options Options, now time.Time) (*Folder, error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, err
	}
	f := &Folder{now: now, packages: map[string]string{}, kinds: map[Kind]bool{}}
	for _, entry := range entries {
		if entry.IsDir() || !IsTableFile(entry.Name()) {
			continue
		}
		if err := f.readFile(folder, entry.Name(), options); err != nil {
			return nil, err
		}
	}
	if !f.kinds[Packages] {
		return nil, errors.New("the folder has no register of packages, such as packages.csv")
	}
	if loop := readiness.FindCycle(f.Facts.Packages); loop != nil {
		return nil, fmt.Errorf("%s: the predecessors form a loop: %s", f.packages[readiness.Key(loop[0])], strings.Join(loop, " → "))
	}
	f.noteLooseEnds()
	return f, nil
}

func (f *Folder) readFile(folder fs.FS, name string, options Options) error {
	data, err := ReadFile(folder, name)
	if err != nil {
		return err
	}
	book, err := table.Open(name, data, options.Options)
	if err != nil {
		return err
	}
	kinds := Detect(book)
	if len(kinds) == 0 {
		f.note(name, "not read: neither its name nor its headers say which register it is")
	}
	for _, kind := range kinds {
		register, err := Read(book, kind, options)
		if err == nil {
			err = register.Err()
		}
		switch {
		case err != nil && kind == Reports: // no report changes a verdict
			f.Notes = append(f.Notes, err.Error())
		case err != nil:
			return err
		default:
			if err := f.add(name, register); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *Folder) note(file, format string, args ...any) {
	f.Notes = append(f.Notes, file+": "+fmt.Sprintf(format, args...))
}

func (f *Folder) add(file string, register *Register) error {
	f.kinds[register.Kind] = true
	for _, note := range slices.Concat(register.Notes, register.Lacks()) {
		f.note(file, "%s", note)
	}
	for _, skip := range register.Skipped {
		f.note(file, "line %d was skipped as %s: %s", skip.Line, skip.Reason, skip.Text)
	}
	for _, p := range register.Packages {
		if other, repeated := f.packages[readiness.Key(p.ID)]; repeated {
			return fmt.Errorf("%s, line %d: %s is already in %s", file, p.Line, p.ID, other)
		}
		f.packages[readiness.Key(p.ID)] = file
		f.Facts.Packages = append(f.Facts.Packages, p.Package)
		f.mention(file, p.Line, p.Predecessors)
	}
	for _, record := range register.Records {
		record.ID = fmt.Sprintf("%s:%d", file, record.Line)
		if record.Learned.IsZero() {
			record.Learned = record.Happened
		}
		if record.Learned.IsZero() {
			record.Learned = f.now
		}
		f.Facts.Records = append(f.Facts.Records, record.Record)
		f.mention(file, record.Line, record.Packages)
	}
	for _, c := range register.Constraints {
		if c.Closed && c.Resolved.IsZero() {
			c.Resolved = f.now
			f.note(file, "line %d: %s is closed with no date, so it is taken as closed on any day", c.Line, c.ID)
		}
		f.Facts.Constraints = append(f.Facts.Constraints, c.Constraint)
		for _, scope := range c.Scopes {
			if id, ok := strings.CutPrefix(string(scope), "package:"); ok {
				f.mention(file, c.Line, []string{id})
			}
		}
	}
	return nil
}

func (f *Folder) mention(file string, line int, ids []string) {
	for _, id := range ids {
		f.named = append(f.named, mention{file, line, id})
	}
}

func (f *Folder) noteLooseEnds() {
	for _, m := range f.named {
		if _, known := f.packages[readiness.Key(m.id)]; !known {
			f.note(m.file, "line %d names %s, which is not a package", m.line, m.id)
		}
	}
	if !f.kinds[Constraints] {
		f.Notes = append(f.Notes, "the folder has no register of constraints, so none was counted")
	}
}

// Lacks warns of absent columns whose absence makes the gate check less.
func (r *Register) Lacks() []string {
	keys := map[Kind][]string{
		Packages:    {"drawings", "inspections", "predecessors"},
		Inspections: {"section"},
		Submittals:  {"packages"},
		RFIs:        {"packages"},
		Deliveries:  {"packages"},
	}[r.Kind]
	var warnings []string
	for _, column := range Columns(r.Kind) {
		if slices.Contains(keys, column.Key) && !r.Has(column.Key) {
			warnings = append(warnings, fmt.Sprintf("There is no %s column; if the file has one under another header, rename or map it.", column.Label))
		}
	}
	return warnings
}
