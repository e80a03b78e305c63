// Package pmxml reads and writes Primavera P6 XML. A Document keeps every
// element that it was given, so writing changes only what was set.
package pmxml

import (
	"encoding/xml"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

// Root is the name of a P6 XML file's root element.
const Root = "APIBusinessObjects"

// A Document is a P6 XML file.
type Document struct {
	root     *xmltree.Node
	projects []*xmltree.Node
}

// Open wraps a parsed file.
func Open(root *xmltree.Node) *Document {
	return &Document{root: root, projects: slices.Concat(root.All("Project"), root.All("BaselineProject"))}
}

// New returns a file without projects.
func New() *Document {
	return Open(&xmltree.Node{Name: Root, Attrs: []xml.Attr{
		{Name: xml.Name{Local: "xmlns"}, Value: "http://xmlns.oracle.com/Primavera/P6Professional/V19.12/API/BusinessObjects"},
		{Name: xml.Name{Space: "xmlns", Local: "xsi"}, Value: "http://www.w3.org/2001/XMLSchema-instance"},
	}})
}

// Projects lists the file's projects and their baselines.
func (d *Document) Projects() []schedkit.Project {
	projects := primavera.List(d)
	for i, node := range d.projects {
		if node.Name == "BaselineProject" {
			projects[i].Role = schedkit.Baseline
		}
	}
	return projects
}

// Read returns one project.
func (d *Document) Read(key string, values *schedkit.Values, notes *schedkit.Notes) (*cpm.Schedule, error) {
	return primavera.Read(d, key, values, notes)
}

// Write enters a computed schedule.
func (d *Document) Write(base *cpm.Schedule, r *cpm.Result, notes *schedkit.Notes) error {
	primavera.Write(d, base, r, notes)
	return nil
}

// Text returns the file.
func (d *Document) Text() string { return d.root.Document() }

// Rows returns the records of one kind, at the root and inside every project.
func (d *Document) Rows(table string) []primavera.Row {
	k := kinds[table]
	var rows []primavera.Row
	if table != primavera.Projects {
		for _, node := range d.root.All(k.element) {
			rows = append(rows, &row{Node: node, fields: k.fields})
		}
	}
	for _, project := range d.projects {
		if table == primavera.Projects {
			rows = append(rows, &row{Node: project, fields: k.fields})
			continue
		}
		key := project.Get("ObjectId")
		for _, node := range project.All(k.element) {
			rows = append(rows, &row{Node: node, fields: k.fields, project: key})
		}
	}
	return rows
}

// Add appends a record to a project.
func (d *Document) Add(table, project string) primavera.Row {
	parent := d.projects[slices.IndexFunc(d.projects, func(node *xmltree.Node) bool { return node.Get("ObjectId") == project })]
	r := &row{Node: parent.InsertInOrder(recordOrder, kinds[table].element, ""), fields: kinds[table].fields}
	r.Set(column.ProjectKey, project)
	switch table {
	case primavera.Calendars:
		r.put("Type", "Project")
	case primavera.Tasks:
		r.put("DurationType", "Fixed Duration and Units")
	case primavera.WBS:
		r.put("Status", "Active")
	}
	return r
}

// AddProject makes a project, which in this format is its own root WBS node.
func (d *Document) AddProject(key, code, name string) (project primavera.Row, root string) {
	r := &row{Node: d.root.Append("Project", ""), fields: kinds[primavera.Projects].fields}
	d.projects = append(d.projects, r.Node)
	r.Set(column.ProjectKey, key)
	r.Set(column.ProjectCode, code)
	r.Set(column.ProjectName, name)
	r.put("Status", "Active")
	return r, ""
}

// A row shows an element under XER's column names and codes.
type row struct {
	*xmltree.Node
	fields  map[column.ID]string
	project string // the key of the enclosing project
}

func (r *row) Get(id column.ID) string {
	if id == column.ProjectKey && r.project != "" {
		return r.project
	}
	text := r.Node.Get(r.fields[id])
	for _, w := range words[id] {
		if strings.EqualFold(text, w.text) {
			return w.code
		}
	}
	if id == column.PhysicalPercent {
		return scaled(text, 100)
	}
	return text
}

func (r *row) Set(id column.ID, value string) {
	element, known := r.fields[id]
	switch spellings := words[id]; {
	case !known || value == "":
	case spellings != nil:
		i := slices.IndexFunc(spellings, func(w word) bool { return w.code == value })
		if known = i >= 0; known {
			value = spellings[i].text
		}
	case strings.HasSuffix(element, "Date"):
		value = strings.Replace(value, " ", "T", 1) + ":00"
	case id == column.PhysicalPercent:
		value = scaled(value, 0.01)
	}
	if known {
		r.put(element, value)
	}
}

// put sets a field. The schema lists fields in alphabetical order, before any records.
func (r *row) put(element, value string) {
	child := r.Child(element)
	if child == nil {
		if value == "" || slices.Contains(derived, element) {
			return
		}
		at := slices.IndexFunc(r.Children, func(other *xmltree.Node) bool { return other.Name > element || len(other.Children) > 0 })
		if at < 0 {
			at = len(r.Children)
		}
		child = r.Insert(at, element, "")
	}
	if value == "" && child.Text != "" {
		r.Remove(element)
	} else if value != "" {
		child.Text, child.Attrs = value, nil // the attribute would be xsi:nil
	}
}

// scaled multiplies a number, and leaves other text for the reader to refuse.
func scaled(text string, factor float64) string {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return text
	}
	return strconv.FormatFloat(math.Round(n*factor*1e6)/1e6, 'f', -1, 64)
}
