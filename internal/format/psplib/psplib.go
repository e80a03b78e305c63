// Package psplib reads the single-mode (.sm) files of PSPLIB, Kolisch and
// Sprecher's library of project scheduling problems. What a file asks for and
// the solver cannot honour, such as several modes, is refused, not ignored.
package psplib

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/holdpoint/holdpoint/internal/engine/sequence/rcpsp"
)

// MaxBytes is the size of the largest file that Read takes.
const MaxBytes = 8 << 20

// The titles of the sections, without their spaces.
const (
	precedenceTitle = "PRECEDENCERELATIONS"
	requestsTitle   = "REQUESTS/DURATIONS"
	capacitiesTitle = "RESOURCEAVAILABILITIES"
)

// Is reports whether data looks like a PSPLIB file.
func Is(data []byte) bool {
	head := bytes.ToUpper(data[:min(len(data), 8<<10)])
	return bytes.Contains(head, []byte("PRECEDENCE RELATIONS:")) || bytes.Contains(head, []byte("SUPERSOURCE/SINK"))
}

// A row is one line of numbers.
type row struct {
	line   int
	values []int
}

func (r row) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", r.line, fmt.Sprintf(format, args...))
}

// Read returns the project in a file. Job n is activity n−1.
func Read(data []byte) (rcpsp.Project, error) {
	if len(data) > MaxBytes {
		return rcpsp.Project{}, fmt.Errorf("the file has %d bytes; the limit is %d", len(data), MaxBytes)
	}
	sections, err := split(string(data))
	if err != nil {
		return rcpsp.Project{}, err
	}
	links := sections[precedenceTitle]
	requests := sections[requestsTitle]
	capacities := sections[capacitiesTitle]
	switch {
	case len(links) == 0:
		return rcpsp.Project{}, errors.New("no jobs are listed under PRECEDENCE RELATIONS")
	case len(capacities) != 1:
		return rcpsp.Project{}, errors.New("RESOURCEAVAILABILITIES must hold one line of numbers; the file may be cut short")
	}
	project := rcpsp.Project{Capacities: capacities[0].values, Activities: make([]rcpsp.Activity, len(links))}
	if err := readLinks(project.Activities, links); err != nil {
		return rcpsp.Project{}, err
	}
	if err := readRequests(project, requests); err != nil {
		return rcpsp.Project{}, err
	}
	return project, project.Check()
}

// split returns the lines of numbers under each title.
func split(text string) (map[string][]row, error) {
	sections := map[string][]row{}
	title := ""
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "").Replace(text)
	for i, line := range strings.Split(text, "\n") {
		at, fields := row{line: i + 1}, strings.Fields(line)
		packed := strings.ToUpper(strings.Join(fields, ""))
		name, value, _ := strings.Cut(packed, ":")
		switch {
		case packed == "":
		case name == precedenceTitle || name == requestsTitle || name == capacitiesTitle:
			title = name
		case packed[0] == '*':
			title = ""
		case name == "-NONRENEWABLE" || name == "-DOUBLYCONSTRAINED":
			if !strings.HasPrefix(value, "0") {
				return nil, at.errorf("only renewable resources can be scheduled")
			}
		case title != "" && (unicode.IsDigit(rune(packed[0])) || len(sections[title]) > 0):
			for _, field := range fields {
				number, err := strconv.Atoi(field)
				if err != nil {
					return nil, at.errorf("%.20q is not a whole number", field)
				}
				at.values = append(at.values, number)
			}
			sections[title] = append(sections[title], at)
		}
	}
	return sections, nil
}

// claim returns the index of the row's job, which must not have been seen.
func claim(r row, seen []bool) (int, error) {
	job := r.values[0]
	if job < 1 || job > len(seen) {
		return 0, r.errorf("job %d is not among the file's %d jobs", job, len(seen))
	}
	if seen[job-1] {
		return 0, r.errorf("job %d is listed twice", job)
	}
	seen[job-1] = true
	return job - 1, nil
}

func readLinks(activities []rcpsp.Activity, rows []row) error {
	seen := make([]bool, len(activities))
	for _, r := range rows {
		if len(r.values) < 3 || r.values[2] != len(r.values)-3 {
			return r.errorf("expected a job, its modes, a count of successors and that many successors")
		}
		if r.values[1] != 1 {
			return r.errorf("job %d has %d modes; only single-mode files can be scheduled", r.values[0], r.values[1])
		}
		i, err := claim(r, seen)
		if err != nil {
			return err
		}
		for _, next := range r.values[3:] {
			if next < 1 || next > len(activities) {
				return r.errorf("successor %d is not among the file's %d jobs", next, len(activities))
			}
			activities[i].Successors = append(activities[i].Successors, next-1)
		}
	}
	return nil
}

func readRequests(project rcpsp.Project, rows []row) error {
	seen := make([]bool, len(project.Activities))
	for _, r := range rows {
		if len(r.values) != 3+len(project.Capacities) {
			return r.errorf("expected a job, its mode, its duration and %d demands", len(project.Capacities))
		}
		i, err := claim(r, seen)
		if err != nil {
			return err
		}
		project.Activities[i].Duration, project.Activities[i].Demands = r.values[2], r.values[3:]
	}
	for i, found := range seen {
		if !found {
			return fmt.Errorf("job %d has no line under REQUESTS/DURATIONS", i+1)
		}
	}
	return nil
}
