// Package mspdi reads and writes Microsoft Project XML. Summary tasks become
// WBS headings, and a task's code is its unique ID. A Document keeps every
// element that it was given, so writing changes only what was set.
package mspdi

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

// Root is the name of an MS Project file's root element.
const Root = "Project"

const (
	dateLayout = "2006-01-02T15:04:05"
	// codeAlias names the text field in which codes other than the unique ID are written.
	codeAlias = "Holdpoint code"
)

// linkTypes is in the order of a PredecessorLink's Type.
var linkTypes = []cpm.LinkType{cpm.FF, cpm.FS, cpm.SF, cpm.SS}

// constraintTypes is in the order of a task's ConstraintType.
var constraintTypes = []cpm.ConstraintType{
	cpm.Unconstrained, cpm.AsLateAsPossible, cpm.StartOn, cpm.FinishOn,
	cpm.StartOnOrAfter, cpm.StartOnOrBefore, cpm.FinishOnOrAfter, cpm.FinishOnOrBefore,
}

// A Document is an MS Project XML file.
type Document struct{ root *xmltree.Node }

// Open wraps a parsed file.
func Open(root *xmltree.Node) *Document { return &Document{root: root} }

// New returns a file without tasks.
func New() *Document {
	return Open(&xmltree.Node{Name: Root, Attrs: []xml.Attr{{Name: xml.Name{Local: "xmlns"}, Value: "http://schemas.microsoft.com/project"}}})
}

// Projects lists the file's one project.
func (d *Document) Projects() []schedkit.Project {
	project := schedkit.Project{Key: "1", Code: d.code(), Name: d.name()}
	for _, task := range d.tasks() {
		if !schedkit.Yes(task.Get("Summary")) && !schedkit.Yes(task.Get("IsNull")) {
			project.Activities++
		}
	}
	return []schedkit.Project{project}
}

// Text returns the file.
func (d *Document) Text() string { return d.root.Document() }

func (d *Document) tasks() []*xmltree.Node { return d.root.Child("Tasks").All("Task") }

// projectSummary returns the row that stands for the whole project, or nil.
// Project gives it the key 0 and the level 0, but some programs count the
// levels of ordinary tasks from 0.
func (d *Document) projectSummary() *xmltree.Node {
	var outermost []*xmltree.Node
	tasks := d.tasks()
	for _, node := range tasks {
		switch level := node.Get("OutlineLevel"); {
		case node.Get("UID") == "0" && (level == "0" || level == ""):
			return node
		case level == "0" && !schedkit.Yes(node.Get("IsNull")):
			outermost = append(outermost, node)
		}
	}
	if len(outermost) == 1 && len(tasks) > 1 && outermost[0] == tasks[0] {
		return tasks[0]
	}
	return nil
}

func (d *Document) code() string {
	return strings.TrimSuffix(strings.TrimSuffix(d.root.Get("Name"), ".xml"), ".mpp")
}

func (d *Document) name() string { return cmp.Or(d.root.Get("Title"), d.code()) }

// codeField returns the ID of the field that holds codes, if the file has one.
func (d *Document) codeField() string {
	for _, field := range d.root.Child("ExtendedAttributes").All("ExtendedAttribute") {
		if field.Get("Alias") == codeAlias {
			return field.Get("FieldID")
		}
	}
	return ""
}

// Duration and lag formats. Adding 32 marks an estimate.
const (
	formatDays        = 7
	formatElapsedDays = 8
	formatPercent     = 19
)

func elapsed(format int) bool {
	format %= 32
	return format == formatPercent+1 || (format >= 4 && format <= 12 && format%2 == 0)
}

func percent(format int) bool { return format%32 == formatPercent || format%32 == formatPercent+1 }

var minutesIn = map[byte]float64{'D': 1440, 'H': 60, 'M': 1, 'S': 1.0 / 60}

// duration reads a field such as PT16H0M0S.
func (r *reader) duration(node *xmltree.Node, field string) cpm.Minutes {
	text := node.Get(field)
	rest, ok := strings.CutPrefix(strings.ToUpper(text), "P")
	var minutes float64
	for ok && rest != "" {
		rest = strings.TrimPrefix(rest, "T")
		unit := strings.IndexAny(rest, "DHMS")
		if ok = unit > 0; ok {
			minutes += minutesIn[rest[unit]] * r.values.Number(node, field, rest[:unit])
			rest = rest[unit+1:]
		}
	}
	if !ok && text != "" {
		r.values.Fail(node.Child(field), field, "%.40q is not a duration such as PT16H0M0S", text)
	}
	return cpm.Minutes(math.Round(minutes))
}

func formatDuration(m cpm.Minutes) string {
	return fmt.Sprintf("PT%dH%dM0S", m/calendar.Hour, m%calendar.Hour)
}

func flag(on bool) string {
	if on {
		return "1"
	}
	return "0"
}
