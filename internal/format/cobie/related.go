package cobie

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// named returns the entries that a name stands for on the Component or Type
// sheet, and lists a name that is not there. Other sheets hold no equipment.
func (r *reader) named(row table.Row, sheet, name string) []*Entry {
	var indices []int
	known := true
	switch keyOf(sheet) {
	case "component":
		var i int
		if i, known = r.byName[keyOf(name)]; known {
			indices = []int{i}
		}
	case "type":
		_, known = r.types[keyOf(name)]
		indices = r.ofType[keyOf(name)]
	}
	if !known && len(indices) == 0 {
		r.Report(row.Errorf("", "left out, as the %s sheet has no %q", sheet, name))
	}
	entries := make([]*Entry, len(indices))
	for i, index := range indices {
		entries[i] = &r.Entries[index]
	}
	return entries
}

func (r *reader) readSystems() error {
	rows, err := r.rows("System", codes("Name", "ComponentNames")...)
	for _, row := range rows {
		for _, name := range namesIn(row, "ComponentNames", r.byName) {
			for _, e := range r.named(row, "Component", name) {
				if e.System = cmp.Or(e.System, row.Text("Name")); e.System != row.Text("Name") {
					e.Specify("Also in system", row.Text("Name"))
				}
			}
		}
	}
	return err
}

func (r *reader) readAttributes() error {
	rows, err := r.rows("Attribute", codes("Name", "SheetName", "RowName", "Value", "Unit")...)
	// A component's own value stands before its type's.
	for _, sheet := range []string{"Component", "Type"} {
		for _, row := range rows {
			amount := Blank(row.Text("Value"), row.Text("Name"))
			if amount == "" || !strings.EqualFold(row.Text("SheetName"), sheet) {
				continue
			}
			for _, e := range r.named(row, sheet, row.Text("RowName")) {
				e.Specify(row.Text("Name"), strings.TrimSpace(amount+" "+row.Text("Unit")))
			}
		}
	}
	return err
}

func (r *reader) readDocuments() error {
	rows, err := r.rows("Document", codes("Name", "SheetName", "RowName", "Directory", "File")...)
	for _, row := range rows {
		path := strings.Trim(strings.TrimRight(row.Text("Directory"), `/\`)+"/"+row.Text("File"), "/")
		for _, e := range r.named(row, row.Text("SheetName"), row.Text("RowName")) {
			e.Specify("Document: "+row.Text("Name"), path)
		}
	}
	return err
}

func (r *reader) readSpares() error {
	rows, err := r.rows("Spare", codes("Name", "TypeName", "PartNumber")...)
	for _, row := range rows {
		for _, e := range r.named(row, "Type", row.Text("TypeName")) {
			e.AddComponent(row.Text("Name"), row.Text("PartNumber"))
		}
	}
	return err
}

func (r *reader) readAssemblies() error {
	rows, err := r.rows("Assembly", codes("ParentName", "SheetName", "ChildNames")...)
	for _, row := range rows {
		for _, e := range r.named(row, cmp.Or(row.Text("SheetName"), "Component"), row.Text("ParentName")) {
			for _, child := range namesIn(row, "ChildNames", r.byName) {
				e.AddComponent(child, "")
			}
		}
	}
	return err
}

// readJobs joins the rows of one name and type into a job with steps. As a rule
// only the first of them says how often it is done.
func (r *reader) readJobs() error {
	rows, err := r.rows("Job", append(
		codes("Name", "TypeName", "Description", "Frequency", "FrequencyUnit"),
		table.Column{Key: "Start", Kind: table.Date},
	)...)
	var groups [][]table.Row
	index := map[[2]string]int{}
	for _, row := range rows {
		key := [2]string{keyOf(row.Text("Name")), keyOf(row.Text("TypeName"))}
		if _, seen := index[key]; !seen {
			index[key] = len(groups)
			groups = append(groups, nil)
		}
		groups[index[key]] = append(groups[index[key]], row)
	}
	for _, group := range groups {
		job, err := r.jobOf(group)
		if err != nil {
			r.Report(err)
			continue
		}
		for _, e := range r.named(group[0], "Type", group[0].Text("TypeName")) {
			e.Jobs = append(e.Jobs, job)
		}
	}
	return err
}

func (r *reader) jobOf(rows []table.Row) (Job, error) {
	job := Job{Task: rows[0].Text("Name")}
	for _, row := range rows {
		if step := value(row, "Description"); step != "" && !slices.Contains(job.Steps, step) {
			job.Steps = append(job.Steps, step)
		}
		if job.Every.Count > 0 {
			continue
		}
		frequency := row.Text("Frequency")
		if frequency == "" && strings.HasSuffix(keyOf(row.Text("FrequencyUnit")), "ly") {
			frequency = "1"
		}
		var err error
		if job.Every, err = upkeep.ParseInterval(frequency, row.Text("FrequencyUnit")); err != nil {
			return job, row.Errorf("Frequency", "left out, as %v", err)
		}
		// Start is as often a count of months as a date, and then says nothing useful.
		if !isCount(row.Text("Start")) {
			job.Start = r.Day(row, "Start")
		}
	}
	if job.Every.Count == 0 || job.Task == "" {
		return job, rows[0].Errorf("Frequency", "%q is left out, as it has no name or does not recur", job.Task)
	}
	return job, nil
}

// isCount tells a number of months or hours from the serial of a date since 1982.
func isCount(text string) bool {
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return err == nil && number < 30_000
}
